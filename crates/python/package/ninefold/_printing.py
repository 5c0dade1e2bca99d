"""Sheets, books and figures."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Unpack

from . import _native
from ._arguments import limits, split_kind
from ._options import PrintOptions
from ._paths import local_path
from ._puzzle import Puzzle, own_text_of, take_all
from ._replace import StrPath, replace


def print_puzzles(
    puzzles: str | Puzzle | Iterable[Any],
    path: StrPath,
    /,
    *,
    font: StrPath | None = None,
    dpi: int | None = None,
    caption: bool | None = None,
    transparent: bool | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[PrintOptions],
) -> None:
    """Prints to `FILE.pdf`, to `FILE.svg` or `FILE.png` (one puzzle), or to `FOLDER/`.

    The options are the command's, such as `paper`, `per_page`, `book`, `title`, `language` and
    `alphabet`. A folder gets an SVG of each puzzle, or a PNG if there is a `dpi`. By default a PDF
    has answers and a folder has none. Nothing is written unless every puzzle has exactly one
    solution, or `drafts` allows several. Repeated puzzles and the like are reported through
    `warnings`. A puzzle that was read from text or a file keeps its title, author and rules.
    """
    kind, own = split_kind(options)
    given = [puzzles] if isinstance(puzzles, str | Puzzle) else list(puzzles)
    taken = list(zip(take_all(given, kind), map(own_text_of, given), strict=True))
    within = limits(threads, timeout)
    target = local_path(path)
    is_folder = target.is_dir() or os.fspath(path).endswith(("/", os.sep))
    suffix = None if is_folder else target.suffix.lower()
    if suffix not in (None, ".pdf", ".svg", ".png"):
        choices = "FILE.pdf, FILE.svg, FILE.png or FOLDER/"
        raise ValueError(f"cannot tell what to write to {path}: give {choices}")
    if suffix in (".svg", ".png") and len(taken) > 1:
        name = "an SVG" if suffix == ".svg" else "a PNG"
        raise ValueError(f"{name} file holds one puzzle: give FOLDER/ or FILE.pdf")
    of_figures = {"dpi": dpi, "caption": caption, "transparent": transparent}
    printer = _native.Printer(taken, suffix, {**own, **of_figures}, _font(font))
    if suffix == ".pdf":
        (pdf, _), notices = printer.pdf(within)
        replace(target, [pdf])
    else:
        figures, notices = printer.figures(within)
        if is_folder:
            _write_folder(target, figures, "svg" if dpi is None else "png")
        else:
            replace(target, [figures[0][0]])
    for notice in notices:
        warnings.warn(notice, stacklevel=2)


def print_plan(
    plan: StrPath,
    path: StrPath,
    /,
    *,
    cover: StrPath | None = None,
    font: StrPath | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **options: Unpack[PrintOptions],
) -> None:
    """Prints the book that a TOML file describes to `path`, and its cover to `cover`, as PDF.

    The font and the options of `print_puzzles` take the place of the plan's own, but `size`, `box`
    and `variant` belong in its sections. A fault in the plan raises a `ValueError` that names its
    line, and nothing is written.
    """
    targets = [local_path(it) for it in (path, cover) if it is not None]
    for target in targets:
        if target.suffix.lower() != ".pdf":
            raise ValueError(f"a plan is printed as PDF: give FILE.pdf, not {target}")
    if len({target.resolve() for target in targets}) < len(targets):
        raise ValueError("the book and its cover need a file each")
    local_path(plan).stat()  # A missing plan is an `OSError`, and no fault in the plan.
    within = limits(threads, timeout)
    cover_path = None if cover is None else targets[1]
    own: dict[str, object] = {**options}
    printer = _native.Printer.of_plan(
        local_path(plan), targets[0], cover_path, own, _font(font), within
    )
    files, notices = printer.pdf(within)
    for target, pdf in zip(targets, filter(None, files), strict=True):
        replace(target, [pdf])
    for notice in notices:
        warnings.warn(notice, stacklevel=2)


def _font(path: StrPath | None) -> bytes | None:
    return None if path is None else Path(path).read_bytes()


def _write_folder(folder: Path, figures: list[tuple[bytes, bytes | None]], suffix: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    digits = max(3, len(str(len(figures))))
    for number, pair in enumerate(figures, 1):
        for name, picture in zip(("puzzle", "answer"), pair, strict=True):
            if picture is not None:
                replace(folder / f"{name}-{number:0{digits}}.{suffix}", [picture])
