"""Holds the package against the Java program, which the variable PVSBENCH starts."""

import csv
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

import pvsbench

ROOT = Path(__file__).resolve().parents[3]
PROGRAM = shlex.split(os.environ["PVSBENCH"]) if "PVSBENCH" in os.environ else [str(ROOT / "pvsbench")]
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)

METHOD = """
import pvsbench

def first_targets(scene, count=1, wanted=False):
    return [range(count if wanted else 0)] * scene.shape.viewers

pvsbench.run_method(first_targets)
"""

EXPERIMENT = """
levels = ["builtin:corridor:cells=70", "builtin:town:triangles=1,cells=2"]
certify_work = 1000
warm_up = false
""" + "".join(
    f"""
[[generator]]
name = "external"
label = "=first of a {kind}"
command = "'{sys.executable}' method.py {{{kind}}} {{output}} --report {{report}} --count {{count}} --wanted true"
count = [3, 70]
"""
    for kind in ["scene", "mesh"]
)


def run(*words):
    subprocess.run([*PROGRAM, *map(str, words)], cwd=FOLDER, check=True, stdout=subprocess.DEVNULL)


def setUpModule():
    (FOLDER / "method.py").write_text(METHOD)
    (FOLDER / "sweep.toml").write_text(EXPERIMENT)
    run("run", "sweep.toml", "--out", "results", "--no-report", "--quiet")


def tearDownModule():
    SCRATCH.cleanup()


class ResultsTest(unittest.TestCase):
    def setUp(self):
        self.results = pvsbench.load_results(FOLDER / "results").where(status="ok")

    def test_a_function_runs_as_a_method_on_both_kinds_of_scene(self):
        on_level = self.results.where(label="=first of a scene")
        self.assertEqual(on_level["count"].tolist(), [3, 70])
        self.assertEqual(on_level["visible_pairs"].tolist(), [3 * 69, 70 * 69])
        self.assertEqual(self.results.where(label="=first of a mesh", count=70)["visible_pairs"].tolist(), [2 * 70])
        self.assertTrue((on_level["reported_seconds"] < on_level["seconds"]).all())

    def test_the_matrices_give_the_counts_of_runs_csv(self):
        for row in range(len(self.results)):
            level = self.results["level"][row]
            matrix, (lower, upper) = self.results.matrix(row), self.results.bounds(level)
            self.assertEqual(matrix.shape, self.results.scene(level).shape)
            self.assertEqual(self.results.scene(level).hash, self.results["level_hash"][row])
            self.assertEqual(matrix.pair_count, self.results["visible_pairs"][row])
            self.assertEqual((lower.dense() & ~matrix.dense()).sum(), self.results["proven_missed_pairs"][row])
            self.assertEqual((matrix.dense() & ~upper.dense()).sum(), self.results["proven_extra_pairs"][row])

    def test_a_table_saved_by_a_spreadsheet_loads_the_same(self):
        saved = shutil.copytree(FOLDER / "results", FOLDER / "saved")
        with open(saved / "runs.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.reader(file))
        rows = [[cell.replace(".", ",") if cell.startswith("0.") else cell for cell in row] for row in rows]
        with open(saved / "runs.csv", "w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file, delimiter=";").writerows([*rows, [""] * len(rows[0])])
        np.testing.assert_equal(pvsbench.load_results(saved).where(status="ok").columns, self.results.columns)

    def test_the_published_study_loads(self):
        study = pvsbench.load_results(ROOT / "results" / "study")
        self.assertGreater(study.where(generator="ray-sampling", status="ok")["rays"].min(), 0)


class MatrixTest(unittest.TestCase):
    def test_each_format_goes_to_java_and_back(self):
        random = np.random.default_rng(1)
        for level in ["builtin:corridor:cells=70", "builtin:town:triangles=1,cells=2"]:
            shape = pvsbench.load_results(FOLDER / "results").scene(level.removeprefix("builtin:")).shape
            mask = random.random(shape[:2]) < 0.1
            mask[-1] = False
            matrix = pvsbench.Matrix(mask, shape)
            for ours, theirs in [(".pvs", ".txt"), (".txt", ".pvsz"), (".pvsz", ".pvs")]:
                pvsbench.write_matrix(matrix, FOLDER / f"ours{ours}")
                run("convert", f"ours{ours}", f"theirs{theirs}", "--level", level)
                self.assertEqual(pvsbench.read_matrix(FOLDER / f"theirs{theirs}", shape), matrix)
                if shape.is_square or theirs == ".pvsz":
                    self.assertEqual(pvsbench.read_matrix(FOLDER / f"theirs{theirs}"), matrix)

    def test_a_larger_meshs_file_is_not_taken_for_a_padded_one(self):
        file = FOLDER / "wide.pvs"
        pvsbench.write_matrix(pvsbench.Matrix([[1, 65]], pvsbench.Shape(1, 512, False)), file)
        self.assertEqual(pvsbench.read_matrix(file, pvsbench.Shape(1, 70, False)).pair_count, 2)
        with self.assertRaisesRegex(ValueError, "another mesh"):
            pvsbench.read_matrix(file, pvsbench.Shape(1, 64, False))

    def test_rows_that_could_be_misread_are_refused(self):
        for row in [[0, 1, 1, 0], [0.5], [4], [-1], [True, False]]:
            with self.subTest(row), self.assertRaises(ValueError):
                pvsbench.Matrix([row], pvsbench.Shape(1, 4, False))

    def test_a_file_that_is_cut_short_or_of_another_scene_is_refused_by_name(self):
        for name in ["short.pvs", "short.pvsz"]:
            pvsbench.write_matrix(pvsbench.Matrix([{1}, {0}], pvsbench.Shape(2, 2, True)), FOLDER / name)
            with self.assertRaisesRegex(ValueError, name):
                pvsbench.read_matrix(FOLDER / name, pvsbench.Shape(2, 100, False))
            (FOLDER / name).write_bytes((FOLDER / name).read_bytes()[:-1])
            with self.assertRaisesRegex(ValueError, name):
                pvsbench.read_matrix(FOLDER / name)


class SceneTest(unittest.TestCase):
    def test_the_method_in_the_manual_runs(self):
        code = (ROOT / "docs" / "python.md").read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
        (FOLDER / "manual.py").write_text(code, encoding="utf-8")
        (scene,) = (FOLDER / "results").glob("levels/*/scene.json.gz")
        subprocess.run([sys.executable, "manual.py", scene, "near.pvsz", "--steps", "1"], cwd=FOLDER, check=True)
        self.assertEqual(pvsbench.read_matrix(FOLDER / "near.pvsz").pair_count, 2 * 69)

    def test_sample_points_lie_in_their_cells(self):
        run("export", "builtin:corridor", "-o", "corridor.json")
        level = pvsbench.read_scene(FOLDER / "corridor.json")
        self.assertEqual(len(level.portals), level.shape.viewers - 1)
        for cell in level.cells:
            self.assertEqual(len(cell.sample_points), 8)
            self.assertTrue((cell.sample_points @ cell.half_spaces[:, :3].T > cell.half_spaces[:, 3]).all())
