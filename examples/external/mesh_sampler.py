"""A sampler for meshes in NumPy: random rays from each view cell, each tested against every triangle.

Usage: mesh_sampler.py MESH.npz OUTPUT --rays N --seed N
"""

import argparse

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def directions(frustum: Floats, count: int, random: np.random.Generator) -> Floats:
    if np.isnan(frustum[0]):
        return random.normal(size=(count, 3))
    forward, up, (half_width, half_height) = frustum[:3], frustum[3:6], frustum[6:]
    axes = np.array([half_width * np.cross(forward, up), half_height * up])
    return forward + random.uniform(-1, 1, size=(count, 2)) @ axes


def seen_along(origin: Floats, direction: Floats, corners: Floats, back_faces: str) -> int | None:
    """The triangle that the ray shows, if any. It passes through a triangle if it is on one side of all three edges."""
    a, b, c = (corners - origin).transpose(1, 0, 2)
    sides = np.array([np.cross(a, b), np.cross(b, c), np.cross(c, a)]) @ direction
    is_front, is_back = (sides < 0).all(axis=0), (sides > 0).all(axis=0)
    hits = np.flatnonzero(is_front if back_faces == "cull" else is_front | is_back)
    distances = np.einsum("ij,ij->i", a[hits], np.cross(b[hits], c[hits])) / sides[:, hits].sum(axis=0)
    hits, distances = hits[distances > 0], distances[distances > 0]
    if hits.size == 0:
        return None
    nearest = int(hits[distances.argmin()])
    return nearest if is_front[nearest] or back_faces == "two-sided" else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mesh")
    parser.add_argument("output")
    parser.add_argument("--rays", type=int, default=256)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    mesh = np.load(arguments.mesh)
    corners, back_faces = mesh["vertices"][mesh["triangles"]], str(mesh["back_faces"])
    random = np.random.default_rng(abs(arguments.seed))
    with open(arguments.output, "w", encoding="ascii") as output:
        for cell, frustum in zip(mesh["cells"], mesh["frusta"]):
            origins = cell[0] + random.random((arguments.rays, 3)) @ (cell[[1, 2, 4]] - cell[0])
            rays = zip(origins, directions(frustum, arguments.rays, random))
            seen = (seen_along(origin, direction, corners, back_faces) for origin, direction in rays)
            print(*sorted({triangle for triangle in seen if triangle is not None}), file=output)


if __name__ == "__main__":
    main()
