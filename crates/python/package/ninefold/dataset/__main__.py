"""The command `python -m ninefold.dataset`."""

import argparse
import os
import sys
import warnings

from .._errors import SudokuError, printable
from . import Summary, build, export, rate, solve, verify
from ._formats import FORMATS


def _parse_shares(text: str) -> dict[str, float]:
    """Reads `train=9,test=1`. A name without a share has 1."""
    shares = {}
    for entry in text.split(","):
        name, has_share, share = (part.strip() for part in entry.partition("="))
        if name in shares:
            raise argparse.ArgumentTypeError(f"{name} is named twice")
        try:
            shares[name] = float(share) if has_share else 1
        except ValueError:
            raise argparse.ArgumentTypeError(f"expected NAME=NUMBER; found {entry!r}") from None
    return shares


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m ninefold.dataset",
        description="Builds Sudoku datasets. To resume one, run the same command again.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # Options that are not given keep the defaults of the functions.
        sub = commands.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        add = sub.add_argument
        add("--shard-size", type=int, metavar="N", help="puzzles in a shard")
        add("--threads", type=int, metavar="N", help="default: every core, or 1 a Ray task")
        add("--ray", nargs="?", const="auto", metavar="ADDRESS", help="work on a Ray cluster")
        add("--quiet", dest="progress", action="store_false", help="show no progress or totals")
        return sub

    add = command("build", "generate rated puzzles, in splits that cannot leak").add_argument
    add("folder", help="where to write")
    add("count", type=int, help="how many puzzles")
    add("--seed", type=int, help="default: a fresh one, kept in the manifest")
    add("--size", type=int, metavar="N", help="the number of digits; default: 9")
    add("--box", metavar="RxC", help="the rows and columns of a box, such as 2x3, or none")
    add("--variant", metavar="NAMES", help="one or several, such as x,killer")
    add("--edition", type=int, metavar="N", help="which puzzles a seed yields; default: 1")
    add("--levels", type=_parse_shares, metavar="MIX", help="such as easy=1,hard=3; default: any")
    add("--splits", type=_parse_shares, metavar="MIX", help="default: train=9,test=1")
    add("--augment", type=int, metavar="N", help="add N shuffled copies of each puzzle")
    add("--steps", action="store_true", help="add each puzzle's solving path")
    add("--uniform", action="store_true", help="start from exactly uniform grids")
    add("--format", choices=FORMATS, help="default: parquet")
    for name in ("solve", "rate"):
        add = command(name, f"{name} the puzzles of a dataset, into a copy").add_argument
        add("source", help="a file or folder of Parquet, CSV or JSONL")
        add("folder", help="where to write")
        add("--column", metavar="NAME", help="the puzzles' column; default: recognised")
        add("--timeout", type=float, metavar="SECONDS", help="for each puzzle")
        if name == "rate":
            add("--edition", type=int, metavar="N", help="how variants are rated; default: 1")
    summary = "copy a build into one CSV file a split, for loaders of Sudoku-Extreme"
    add = commands.add_parser("export", help=summary, description=summary).add_argument
    add("source", help="a finished build")
    add("folder", help="where to write")
    commands.add_parser("verify", help="check a dataset's checksums").add_argument("folder")
    return parser


def _run_command(arguments: argparse.Namespace) -> Summary:
    options = dict(vars(arguments))
    command = options.pop("command")
    folder = options.pop("folder")
    if command == "verify":
        return verify(folder)
    if command == "build":
        return build(folder, options.pop("count"), **options)
    if command == "export":
        return export(options.pop("source"), folder)
    if command == "solve":
        return solve(options.pop("source"), folder, **options)
    return rate(options.pop("source"), folder, **options)


def _report(folder: str, summary: Summary) -> None:
    seed = "" if summary.seed is None else f", seed {summary.seed}"
    try:
        print(printable(f"{folder}: {summary.rows} rows{seed}"), flush=True)
    except BrokenPipeError:
        # The reader has closed the pipe. Discard further output, or the flush at exit would fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(printable(f"warning: {message}"), file=sys.stderr)


def main() -> int:
    warnings.showwarning = _show_warning
    arguments = _parser().parse_args()
    try:
        summary = _run_command(arguments)
        if getattr(arguments, "progress", True):
            _report(arguments.folder, summary)
    except KeyboardInterrupt:
        print("interrupted; the same command will resume", file=sys.stderr)
        return 130
    except MemoryError:
        print("error: out of memory; try a smaller --shard-size, in a new folder", file=sys.stderr)
        return 2
    except (SudokuError, ValueError, OSError) as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
