"""Makes a function the program behind an `external` method."""

import argparse
import inspect
import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from numpy.typing import ArrayLike

from pvsbench.matrix import Matrix
from pvsbench.matrix_files import pvsz_bytes
from pvsbench.scene import read_scene


def run_method(solve: Callable[..., Matrix | Iterable[ArrayLike]], arguments: Sequence[str] | None = None) -> None:
    """Runs `solve(scene, **parameters)` as `SCRIPT SCENE OUTPUT [--report FILE] [--PARAMETER VALUE]...`.

    Each parameter after the first becomes an option, with the type of its default. `solve` returns a row for each
    viewer. The report gets the time that `solve` took, without starting Python, reading and writing.
    """
    parser = argparse.ArgumentParser(description=solve.__doc__, allow_abbrev=False)
    parser.add_argument("scene_file", type=Path)
    parser.add_argument("output_file", type=Path)
    parser.add_argument("--report", dest="report_file", type=Path)
    parameters = list(inspect.signature(solve).parameters.values())[1:]
    for parameter in parameters:
        if not isinstance(parameter.default, (bool, int, float, str)):
            raise TypeError(f"{parameter.name} needs a default that is a number, a boolean or text, to tell its type")
        kind = _boolean if isinstance(parameter.default, bool) else type(parameter.default)
        parser.add_argument(f"--{parameter.name}", type=kind, default=parameter.default)
    given = parser.parse_args(arguments)

    scene = read_scene(given.scene_file)
    start = time.perf_counter()
    answer = solve(scene, **{parameter.name: getattr(given, parameter.name) for parameter in parameters})
    rows: list[ArrayLike] = [*(answer.rows if isinstance(answer, Matrix) else answer)]
    seconds = time.perf_counter() - start

    given.output_file.write_bytes(pvsz_bytes(Matrix(rows, scene.shape)))
    if given.report_file is not None:
        given.report_file.write_text(json.dumps({"seconds": seconds}), encoding="utf-8")


def _boolean(text: str) -> bool:
    if text not in ("true", "false"):
        raise argparse.ArgumentTypeError(f"expected true or false, not '{text}'")
    return text == "true"
