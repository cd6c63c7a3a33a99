"""Reads pvsbench's scenes, matrices and results, and turns a function into a method that pvsbench can run."""

from pvsbench.matrix import Matrix, Shape
from pvsbench.matrix_files import read_matrix, write_matrix
from pvsbench.method import run_method
from pvsbench.results import Results, load_results
from pvsbench.scene import Cell, Level, Mesh, Portal, Scene, read_scene

__all__ = [
    "Cell",
    "Level",
    "Matrix",
    "Mesh",
    "Portal",
    "Results",
    "Scene",
    "Shape",
    "load_results",
    "read_matrix",
    "read_scene",
    "run_method",
    "write_matrix",
]
