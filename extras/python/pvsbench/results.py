"""A results folder: its trials as columns, and their matrices."""

import csv
import json
import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pvsbench.matrix import Matrix, Shape
from pvsbench.matrix_files import read_matrix
from pvsbench.scene import Scene, read_scene

RESULTS_VERSION = 2

# These stay text even where they look like numbers, as a hash or a level's name may.
TEXT_COLUMNS = {"level", "label", "parameters", "reason", "level_hash", "host", "trial"}

# A comma parts two settings only before the next key, so a value may hold commas.
BETWEEN_SETTINGS = re.compile(r",(?=\s*\w[\w-]*\s*=)")


class Results:
    """`columns` has an array for each column of runs.csv and for each parameter, with an entry for each trial.

    A number that is missing is NaN, and any other missing value is "". A parameter that has the name of a column, such
    as `seed`, is called `parameter_seed`. `pandas.DataFrame(results.columns)` makes a table of them.
    """

    def __init__(self, folder: Path, columns: dict[str, NDArray[Any]], levels: list[dict[str, Any]]) -> None:
        self.folder = folder
        self.columns = columns
        self._levels = {level["name"]: level for level in levels}

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.columns[column]

    def __len__(self) -> int:
        return len(self["trial"])

    def where(self, **values: object) -> "Results":
        """The trials that have all these values, such as `where(level="e1m1", rays=64)`."""
        kept = np.ones(len(self), dtype=bool)
        for column, value in values.items():
            kept &= np.array([entry == value for entry in self[column].tolist()], dtype=bool)
        return Results(self.folder, {name: self[name][kept] for name in self.columns}, list(self._levels.values()))

    def matrix(self, row: int) -> Matrix:
        """The answer of the trial in that row."""
        return self._read(self.folder / "trials", self["trial"][row], self["level"][row])

    def bounds(self, level: str) -> tuple[Matrix, Matrix]:
        """The pairs of the scene that are proven visible, and those that are not proven hidden."""
        folder = self._folder_of(level) / "certificate"
        return self._read(folder, "lower", level), self._read(folder, "upper", level)

    def scene(self, level: str) -> Scene:
        return read_scene(self._folder_of(level) / ("mesh.npz" if self._levels[level].get("mesh") else "scene.json.gz"))

    def _folder_of(self, level: str) -> Path:
        return self.folder / "levels" / str(self._levels[level]["id"])

    def _read(self, folder: Path, name: str, level: str) -> Matrix:
        cells, targets = self._levels[level]["cells"], self._levels[level].get("targets")
        shape = Shape(cells, cells, True) if targets is None else Shape(cells, targets, False)
        dense = folder / f"{name}.pvs"
        return read_matrix(dense if dense.exists() else folder / f"{name}.pvsz", shape)


def load_results(path: str | PathLike[str]) -> Results:
    """Loads a folder that `pvsbench compare` or `pvsbench run` wrote."""
    folder = Path(path)
    manifest = json.loads((folder / "results.json").read_bytes())
    if manifest["format_version"] > RESULTS_VERSION:
        raise ValueError(f"{folder}: needs a later version of this package")
    texts = _read_runs(folder / "runs.csv")
    settings = [_settings_of(text) for text in texts["parameters"]]
    columns = {
        name: np.array(cells, dtype=str) if name in TEXT_COLUMNS else _typed(cells) for name, cells in texts.items()
    }
    for key in dict.fromkeys(key for trial in settings for key in trial):
        columns[f"parameter_{key}" if key in texts else key] = _typed(trial.get(key, "") for trial in settings)
    return Results(folder, columns, manifest["levels"])


def _read_runs(file: Path) -> dict[str, list[str]]:
    """A spreadsheet may have saved it with another separator, and then with decimal commas."""
    with file.open(encoding="utf-8-sig", newline="") as text:
        separator = next((letter for letter in text.readline() if letter in ",;\t"), ",")
        text.seek(0)
        names, *rows = (row for row in csv.reader(text, delimiter=separator, strict=True) if any(row))
    if any(len(row) != len(names) for row in rows):
        raise ValueError(f"{file}: not every row has {len(names)} fields")

    def restored(name: str, cell: str) -> str:
        is_number = separator != "," and name not in TEXT_COLUMNS and re.fullmatch(r"-?\d+,\d+([eE][-+]?\d+)?", cell)
        # The apostrophe keeps a spreadsheet from taking a name for a formula.
        return cell.replace(",", ".") if is_number else cell.removeprefix("'")

    return {name: [restored(name, row[place]) for row in rows] for place, name in enumerate(names)}


def _settings_of(text: str) -> dict[str, str]:
    pairs = (setting.partition("=") for setting in BETWEEN_SETTINGS.split(text) if setting)
    return {key.strip(): value.strip() for key, _, value in pairs}


def _typed(cells: Iterable[str]) -> NDArray[Any]:
    """Integers or floats if all cells are. Otherwise each cell has its own type, as `step` may be 16 or "auto"."""
    values = [_value_of(cell) for cell in cells]
    kinds = {type(value) for value in values if value != ""}
    if kinds <= {int, float}:
        return np.array([np.nan if value == "" else value for value in values])
    return np.array(values, dtype=None if len({type(value) for value in values}) == 1 else object)


def _value_of(cell: str) -> bool | int | float | str:
    if cell.lower() in ("true", "false"):
        return cell.lower() == "true"
    if re.fullmatch(r"-?\d+", cell):
        return int(cell)
    return float(cell) if re.fullmatch(r"-?\d*\.?\d+([eE][-+]?\d+)?", cell) else cell
