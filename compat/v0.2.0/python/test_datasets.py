"""The datasets that release 0.2.0 stored open whole, and their lost files are made again."""

import json
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from ninefold import dataset

STORED = Path(__file__).parents[1] / "stored/datasets"
OPTIONS = {
    "killer": {"variant": "killer", "size": 6, "levels": "easy", "edition": 2},
    "thermo": {"variant": "thermo", "size": 6, "augment": 1, "format": "jsonl"},
    "jigsaw": {"variant": "jigsaw", "size": 6, "edition": 2, "format": "csv"},
    "size-8": {"size": 8, "edition": 2, "augment": 1},
    "uniform": {"uniform": True, "edition": 2, "format": "jsonl"},
}
SHAPE = {"splits": {"train": 1, "test": 1}, "shard_size": 2}


def files(folder):
    shards = json.loads((folder / "_manifest.json").read_text())["shards"]
    return [folder / file["path"] for shard in shards for file in shard["files"]]


def without_links(rows):
    """A link holds the wording of the rules, which may change."""
    return [{key: it for key, it in row.items() if "://" not in str(it)} for row in rows]


@pytest.mark.parametrize("name", OPTIONS)
def test_a_dataset_opens(name):
    rows = 4 * (1 + OPTIONS[name].get("augment", 0))
    summary = dataset.verify(STORED / name)
    assert (summary.rows, summary.seed) == (rows, 22)
    assert dataset.load(STORED / name).num_rows == rows


def test_the_columns_of_rules_are_loaded_as_they_were_stored():
    stored = [
        row for it in files(STORED / "killer") for row in pq.ParquetFile(it).read().to_pylist()
    ]
    assert dataset.load(STORED / "killer").to_pylist() == stored
    assert {rule["kind"] for row in stored for rule in row["rules"]} == {"cage"}


@pytest.mark.parametrize("name", OPTIONS)
def test_a_lost_file_is_made_again(name, tmp_path):
    folder = shutil.copytree(STORED / name, tmp_path / name)
    files(folder)[0].unlink()
    dataset.build(folder, 4, **SHAPE, **OPTIONS[name])
    now, then = (without_links(dataset.load(it).to_pylist()) for it in (folder, STORED / name))
    assert now == then
