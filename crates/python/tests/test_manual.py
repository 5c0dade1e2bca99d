"""The manual's examples."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from oracle import ROOT


@pytest.mark.parametrize("page", ["python.md", "datasets.md"])
def test_python_examples(page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > failed == 0


def test_commands(tmp_path: Path) -> None:
    text = (ROOT / "docs/datasets.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ python (.*)\n(.*\n)", text, re.MULTILINE)
    assert examples
    for arguments, output in examples:
        command = [sys.executable, *shlex.split(arguments)]
        assert subprocess.check_output(command, cwd=tmp_path, text=True) == output
