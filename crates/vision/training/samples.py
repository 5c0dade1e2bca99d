"""Labelled patches: rendered ones, and cells cut out of photographs."""

import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np

from camera import MARGIN, background_and_contrast, cut_out, normalised, photographed
from drawing import CANVAS, CELL, EDGE, MARKS, Drawing
from glyphs import DIGITS, Glyphs
from raster import UNIT, Random, Raster

# A patch, and its labels. One that is not known, or does not apply, is -1.
Sample = tuple[Raster, list[int]]


def cell_sample(
    patch: Raster, content: int, written: int, caged: int, random: Random, turned_share: float
) -> Sample:
    """The labels are the class, and whether the cell is handwritten, upright and caged."""
    if not 1 <= content <= 9:
        return patch, [content, -1, -1, caged]
    if random.chance(turned_share):
        is_mirrored, turns = divmod(random.randint(1, 7), 4)
        return np.rot90(patch.T if is_mirrored else patch, turns), [-1, -1, 0, caged]
    return patch, [content, written, 1, caged]


def rendered_cell(glyphs: Glyphs, random: Random) -> Sample:
    is_screen = random.chance(0.3)
    drawing = Drawing(glyphs, random, is_screen=is_screen)
    truth = drawing.anything()
    blur = 0.5 if truth.is_caged or truth.content == MARKS else 0.7 if truth.is_written else 1
    picture, contrast = photographed(drawing.ink, random, is_screen=is_screen, blur=blur)
    patch = normalised(cut_out(picture, 32, random, random.uniform(0.005, 0.045)), contrast)
    return cell_sample(patch, truth.content, truth.is_written, truth.is_caged, random, 0.1)


def rendered_marks(glyphs: Glyphs, random: Random) -> Sample:
    """The labels are x and y for each digit that is marked, in hundredths of the patch."""
    is_screen = random.chance(0.72)
    drawing = Drawing(glyphs, random, is_screen=is_screen)
    drawing.only_marks()
    picture, contrast = photographed(drawing.ink, random, is_screen=is_screen, blur=0.25)
    patch = normalised(cut_out(picture, 48, random, random.uniform(0.003, 0.025)), contrast)
    places = [it for digit in DIGITS for it in drawing.marked.get(digit, (None, None))]
    scale = 100 / (1 + 2 * MARGIN)
    return patch, [-1 if it is None else max(0, round((it + MARGIN) * scale)) for it in places]


def stacked(count: int, make: Callable[[], Sample]) -> tuple[Raster, Raster]:
    patches, labels = [], []
    for _ in range(count):
        patch, label = make()
        patches.append(np.rint(patch * UNIT).astype(np.int8))
        labels.append(label)
    return np.stack(patches), np.array(labels, np.int8)


def tuning_photos(folder: Path) -> Iterator[tuple[Path, str, str | None]]:
    """Each picture whose puzzle's digits have an odd sum, with its digits and, if known, givens."""
    for table in sorted(folder.glob("*/labels.tsv")):
        for line in table.read_text().splitlines()[1:]:
            name, digits, extra = line.split("\t")
            givens = extra.partition("givens=")[2]
            if sum(int(it) for it in givens or digits if it != ".") % 2:
                is_printed = table.parent.name in ("wicht-v2", "rozet-empty")
                yield table.parent / name, digits, digits if is_printed else givens or None


class Photos:
    """The cells of photographs, where the command `sudoku` finds them."""

    def __init__(self, folder: Path, sudoku: str) -> None:
        self.cells: list[tuple[Raster, float, int, int]] = []
        for path, digits, givens in tuning_photos(folder):
            command = [sudoku, "scan", "--format", "jsonl", str(path)]
            output = subprocess.run(command, capture_output=True, check=False).stdout
            scan = json.loads(output.splitlines()[0]) if output else {}
            # Otherwise the grid was not found, or the labels are for another way up.
            if sum(a == b for a, b in zip(scan.get("digits", ""), digits, strict=False)) >= 65:
                self.add(path, [cell["corners"] for cell in scan["cells"]], digits, givens)

    def add(self, path: Path, quads: list[Raster], digits: str, givens: str | None) -> None:
        picture = np.asarray(
            cv2.imread(str(path), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
        )
        square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * CELL + EDGE - 0.5
        canvases = []
        for quad in quads:
            matrix = cv2.getPerspectiveTransform(np.array(quad, np.float32) - 0.5, square)
            size, border = (CANVAS, CANVAS), cv2.BORDER_REPLICATE
            canvases.append(cv2.warpPerspective(picture, matrix, size, borderMode=border))
        patches = (cut_out(canvas, 32, Random(0), 0) for canvas in canvases)
        usual = float(np.quantile([abs(background_and_contrast(it)[1]) for it in patches], 0.9))
        for at, (canvas, digit) in enumerate(zip(canvases, digits, strict=True)):
            written = -1 if givens is None else int(givens[at] == ".")
            # Real handwriting is scarce, and so is drawn more often.
            copies = 4 if written and digit != "." else 1
            self.cells += [(canvas, usual, int(digit.replace(".", "0")), written)] * copies

    def sample(self, random: Random) -> Sample:
        canvas, usual, content, written = random.choice(self.cells)
        if random.chance(0.3):
            canvas = cv2.GaussianBlur(canvas, (0, 0), random.uniform(0.5, 1.8))
        patch = cut_out(canvas, 32, random, random.uniform(0.02, 0.06))
        patch = normalised(patch, usual * random.uniform(0.7, 1.3))
        return cell_sample(patch, content, written, 0, random, 0.1)
