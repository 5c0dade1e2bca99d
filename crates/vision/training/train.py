"""Trains one of the two networks on one thread, and writes its weights into the crate."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import networks
from muon import Muon
from raster import UNIT

BATCH = 64
WEIGHTS = Path(__file__).parent.parent / "weights"

Loss = Callable[[Tensor, Tensor], Tensor]


def yes_or_no(outputs: Tensor, labels: Tensor) -> Tensor:
    known = (labels >= 0).float()
    losses = functional.binary_cross_entropy_with_logits(
        outputs, labels.float(), known, reduction="sum"
    )
    return losses / len(labels)


def cell_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    classes = functional.cross_entropy(outputs[:, :12], labels[:, 0].long(), ignore_index=-1)
    return classes + 0.3 * yes_or_no(outputs[:, 12:15], labels[:, 1:])


def marks_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    """Teaching it where each mark is makes it learn far sooner than only whether it is there."""
    maps, side = outputs[:, :9].flatten(2), outputs.shape[-1]
    x, y = (labels.view(-1, 9, 2, 1) * (side / 100) - 0.5).unbind(2)
    places, is_marked = torch.arange(side * side), labels[:, ::2] >= 0
    distances = (places % side - x) ** 2 + (places // side - y) ** 2
    is_near = (distances < 1) & is_marked[..., None]
    is_far = (distances > 5) | ~is_marked[..., None]
    found = maps.masked_fill(~is_near, -30).logsumexp(2)
    false = maps.masked_fill(~is_far, -30).logsumexp(2)
    losses = functional.softplus(-found) * is_marked + functional.softplus(false)
    return losses.sum() / len(labels)


def train(
    network: networks.Network, loss: Loss, files: list[Path], rate: float, epochs: int
) -> None:
    """Shows each patch of the files `epochs` times, in random orders."""
    sets = [np.load(file) for file in files]
    patches = torch.cat([torch.from_numpy(it["patches"]) for it in sets])
    labels = torch.cat([torch.from_numpy(it["labels"]) for it in sets])
    order = torch.cat([torch.randperm(len(labels)) for _ in range(epochs)])
    batches = order[: len(order) // BATCH * BATCH].view(-1, BATCH)
    # Muon suits the inner layers, and Adam the rest.
    muon = Muon([it.weight for it in network.convolutions[1:-1]])
    rest = [it for it in network.parameters() if all(it is not other for other in muon.kernels)]
    adam = torch.optim.AdamW(rest, weight_decay=0.01, fused=True)
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        error = loss(network(patches[batch, None] / UNIT), labels[batch])
        adam.zero_grad()
        torch.autograd.backward(error)
        share = min(step / 30, 1, 1.3 * (1 - step / len(batches)))
        adam.param_groups[0]["lr"] = share * rate
        adam.step()
        muon.step(2 * share * rate)
        recent += error.item() / 1000
        if step % 1000 == 0:
            progress = f"{step} of {len(batches)} steps, {time.process_time():.0f} s"
            print(f"{progress}: loss {recent:.4f}", flush=True)
            recent = 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["cells", "marks"])
    parser.add_argument("files", type=Path, nargs="+", help="from render.py")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    is_cells = options.network == "cells"
    network = networks.Network(networks.CELLS if is_cells else networks.MARKS)
    # Nearly every answer is no. Starting from there saves the first few hundred steps.
    torch.nn.init.constant_(
        network.state_dict()[f"parts.{len(network.layers) - 1}.bias"], 0 if is_cells else -6
    )
    torch.nn.utils.convert_conv2d_weight_memory_format(network, torch.channels_last)
    train(
        network, cell_loss if is_cells else marks_loss, options.files, options.rate, options.epochs
    )
    network.save(WEIGHTS / f"{options.network}.bin")


if __name__ == "__main__":
    main()
