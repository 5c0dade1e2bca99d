"""What later releases must go on offering."""

import inspect
import re
from types import ModuleType

import pytest

import ninefold
from ninefold import batch, dataset
from oracle import ROOT

MANUAL = "".join((ROOT / "docs" / it).read_text("utf-8") for it in ("python.md", "datasets.md"))
EXPORTS = [(module, name) for module in (ninefold, batch, dataset) for name in module.__all__]


@pytest.mark.parametrize(("module", "name"), EXPORTS, ids=lambda it: getattr(it, "__name__", it))
def test_an_export_is_documented_and_can_grow(module: ModuleType, name: str) -> None:
    assert re.search(rf"[`.]{name}\b", MANUAL)
    export = getattr(module, name)
    if inspect.isclass(export):
        assert export.__module__ == module.__name__, "pickles would name a private module"
    elif inspect.isfunction(export):
        kinds = {it.kind for it in inspect.signature(export).parameters.values()}
        assert inspect.Parameter.POSITIONAL_OR_KEYWORD not in kinds
