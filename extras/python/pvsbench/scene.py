"""Levels and meshes, as `pvsbench export` writes them, an external method gets them and a results folder keeps them."""

import gzip
import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pvsbench.matrix import Shape

Floats = NDArray[np.float64]
SCENE_VERSION = 1


@dataclass(frozen=True, eq=False)
class Portal:
    """A convex polygon between two cells. A plane is (nx, ny, nz, d), and its front is where n·p ≥ d."""

    back: int
    front: int
    plane: Floats
    points: Floats


@dataclass(frozen=True, eq=False)
class Cell:
    """A convex region, which lies in front of each of its half-spaces."""

    half_spaces: Floats
    corners: Floats
    walls: list[Floats]
    sample_points: Floats


@dataclass(frozen=True, eq=False)
class Level:
    """A bare portal file has no `cells`. `document` is the whole JSON, with the faces and the BSP tree."""

    hash: str
    shape: Shape
    clearance: float
    portals: list[Portal]
    cells: list[Cell]
    document: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Mesh:
    """The arrays of the .npz file, which docs/meshes.md describes."""

    hash: str
    shape: Shape
    vertices: Floats
    triangles: NDArray[np.int32]
    objects: NDArray[np.int32]
    object_names: list[str]
    cells: Floats
    frusta: Floats
    back_faces: str


Scene = Level | Mesh


def read_scene(path: str | PathLike[str]) -> Scene:
    """Reads a level's .json or .json.gz, or a mesh's .npz."""
    file = Path(path)
    if file.suffix.lower() == ".npz":
        return _read_mesh(file)
    if not file.name.lower().endswith((".json", ".json.gz")):
        raise ValueError(f"{file}: only .json and .npz are read here; `pvsbench export` writes them from any scene")
    document = json.loads(gzip.decompress(file.read_bytes()) if file.suffix.lower() == ".gz" else file.read_bytes())
    if not isinstance(document, dict) or document.get("format") != "pvsbench-scene":
        raise ValueError(f"{file}: is not a scene of pvsbench")
    _check_version(file, document["version"])
    return _level_of(document)


def _check_version(file: Path, version: int) -> None:
    if version > SCENE_VERSION:
        raise ValueError(f"{file}: is in format {version}, which needs a later version of this package")


def _table(numbers: list[list[float]], columns: int) -> Floats:
    return np.array(numbers, dtype=np.float64).reshape(-1, columns)


def _level_of(document: dict[str, Any]) -> Level:
    count = document["cell_count"]
    portals = [
        Portal(each["back"], each["front"], np.array(each["plane"], dtype=np.float64), _table(each["points"], 3))
        for each in document["portals"]
    ]
    shapes = document["geometry"]["cells"] if document.get("geometry") else []
    cells = [
        Cell(
            _table(cell["half_spaces"], 4),
            _table(cell["corners"], 3),
            [_table(wall, 3) for wall in cell["walls"]],
            _table(points, 3),
        )
        for cell, points in zip(shapes, document.get("sample_points") or [[]] * count)
    ]
    return Level(document["hash"], Shape(count, count, True), document["clearance"], portals, cells, document)


def _read_mesh(file: Path) -> Mesh:
    with np.load(file) as arrays:
        if "version" not in arrays or "frusta" not in arrays:
            raise ValueError(f"{file}: is not a mesh of pvsbench")
        _check_version(file, int(arrays["version"]))
        triangles, cells = arrays["triangles"], arrays["cells"]
        return Mesh(
            str(arrays["hash"]),
            Shape(len(cells), len(triangles), False),
            arrays["vertices"],
            triangles,
            arrays["objects"],
            arrays["object_names"].tolist(),
            cells,
            arrays["frusta"],
            str(arrays["back_faces"]),
        )
