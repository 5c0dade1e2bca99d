"""Sets up `.venv`, builds the package into it and runs its tests. Arguments go to pytest."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments: str) -> None:
    path = f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    activated = os.environ | {"VIRTUAL_ENV": str(ENVIRONMENT), "PATH": path}
    activated.pop("CONDA_PREFIX", None)  # maturin refuses two active environments.
    if failure := subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT, env=activated):
        sys.exit(failure)


if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    run("pip", "install", "--quiet", "pip>=25.1")  # The first to know dependency groups.
    run("pip", "install", "--quiet", "--no-compile", "--group", "dev")
    run("maturin", "develop", "--locked", "--profile", "dev")
    run("pytest", *sys.argv[1:])
