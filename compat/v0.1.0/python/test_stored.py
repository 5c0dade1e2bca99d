"""The datasets that release 0.1.0 stored open whole, and its unfinished ones resume."""

import csv
import json
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from ninefold import DatasetError, dataset

STORED = Path(__file__).parents[1] / "stored/datasets"
OPTIONS = {
    "levels": {"easy": 1, "hard": 1},
    "splits": {"train": 2, "valid": 1, "test": 1},
    "shard_size": 2,
}


def stored_rows(name):
    """The rows of a stored dataset, read without Ninefold."""
    shards = json.loads((STORED / name / "_manifest.json").read_text())["shards"]
    rows = []
    for shard in shards:
        for file in shard["files"]:
            path = STORED / name / file["path"]
            if path.suffix == ".csv":
                for row in csv.DictReader(path.read_text().splitlines()):
                    rows.append(row | {"rating": float(row["rating"])})
            else:
                rows += pq.ParquetFile(path).read().to_pylist()
    return rows


def without_wording(rows):
    for row in rows:
        for step in row["steps"]:
            del step["text"]
    return rows


def copy(name, folder):
    return shutil.copytree(STORED / name, folder / name)


@pytest.mark.parametrize(
    ("name", "rows", "seed"),
    [("csv", 8, 5), ("steps", 4, 5), ("solved", 4, None), ("rated", 4, None)],
)
def test_a_finished_dataset_opens(name, rows, seed):
    summary = dataset.verify(STORED / name)
    assert (summary.rows, summary.seed) == (rows, seed)
    assert dataset.load(STORED / name).to_pylist() == stored_rows(name)


def test_an_unfinished_build_resumes(tmp_path):
    folder = copy("steps-unfinished", tmp_path)
    with pytest.raises(DatasetError):
        dataset.verify(folder)
    dataset.build(folder, 4, steps=True, **OPTIONS)
    rows = dataset.load(folder).to_pylist()
    assert without_wording(rows) == without_wording(stored_rows("steps"))


def test_an_unfinished_rating_resumes(tmp_path):
    folder = copy("rated-unfinished", tmp_path)
    dataset.rate(STORED / "steps", folder)
    assert dataset.load(folder).to_pylist() == stored_rows("rated")


def test_a_lost_csv_file_is_made_again(tmp_path):
    folder = copy("csv", tmp_path)
    lost = "train/part-000001.csv"
    (folder / lost).unlink()
    dataset.build(folder, 4, format="csv", augment=1, **OPTIONS)
    assert (folder / lost).read_bytes() == (STORED / "csv" / lost).read_bytes()
