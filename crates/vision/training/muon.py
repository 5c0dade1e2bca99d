"""Keller Jordan's Muon optimiser, which here learns in far fewer steps than Adam."""

import torch
from torch import Tensor

MOMENTUM = 0.95
DECAY = 0.1


def orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with each singular value brought near 1, by Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


class Muon:
    """Steps along the gradient's running mean, equally far in each of its directions."""

    def __init__(self, kernels: list[Tensor]) -> None:
        self.kernels = kernels
        self.means = [torch.zeros_like(it) for it in kernels]

    def step(self, rate: float) -> None:
        """Uses up the gradients."""
        for kernel, mean in zip(self.kernels, self.means, strict=True):
            gradient, kernel.grad = kernel.grad, None
            if gradient is not None:
                ahead = gradient.lerp(mean.lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
                direction = orthogonalised(ahead.flatten(1)).view(kernel.shape)
                kernel.detach().mul_(1 - rate * DECAY).sub_(direction, alpha=rate)
