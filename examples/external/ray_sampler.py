"""A ray sampler for pvsbench's `external` generator. It needs only Python's standard library."""

import argparse
import json
import math
import random
import struct
import time


def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def edge_planes(portal, clearance):
    """A point of the portal's plane counts if it is in front of all these."""
    points, normal = portal["points"], portal["plane"][:3]
    planes = []
    for start, end in zip(points, points[1:] + points[:1]):
        inward = cross(normal, [e - s for s, e in zip(start, end)])
        length = math.hypot(*inward)
        if length > 0:
            inward = [component / length for component in inward]
            planes.append((inward, dot(inward, start) + clearance))
    return planes


def exits_of_cells(scene):
    """For each cell its portals, as (outward normal, offset, edge planes, cell beyond)."""
    exits = [[] for _ in range(scene["cell_count"])]
    for portal in scene["portals"]:
        *normal, offset = portal["plane"]
        edges = edge_planes(portal, scene["clearance"])
        if len(edges) >= 3:
            exits[portal["back"]].append((normal, offset, edges, portal["front"]))
            exits[portal["front"]].append(([-n for n in normal], -offset, edges, portal["back"]))
    return exits


def cells_along(exits, cell, origin, direction):
    """A ray that leaves a convex cell by none of its portals has met a wall, so walls need no test."""
    travelled = 0.0
    while True:
        yield cell
        for normal, offset, edges, beyond in exits[cell]:
            speed = dot(normal, direction)
            if speed > 1e-5:
                distance = (offset - dot(normal, origin)) / speed
                point = [o + distance * d for o, d in zip(origin, direction)]
                if distance > travelled and all(dot(inward, point) >= least for inward, least in edges):
                    cell, travelled = beyond, distance
                    break
        else:
            return


def random_direction(generator):
    z, angle = generator.uniform(-1, 1), generator.uniform(0, math.tau)
    radius = math.sqrt(1 - z * z)
    return (radius * math.cos(angle), radius * math.sin(angle), z)


def sample_row(exits, cell, points, rays, generator):
    """What the cell sees, as the bits of one integer."""
    row = 1 << cell
    for point in points:
        for _ in range(rays):
            for seen in cells_along(exits, cell, point, random_direction(generator)):
                row |= 1 << seen
    return row


def write_pvs(path, rows):
    row_bytes = (len(rows) + 7) // 8
    with open(path, "wb") as file:
        file.write(struct.pack("<ii", len(rows), row_bytes))
        file.writelines(row.to_bytes(row_bytes, "little") for row in rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene")
    parser.add_argument("output")
    parser.add_argument("report")
    parser.add_argument("--rays", type=int, default=16, help="per sample point")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with open(arguments.scene, encoding="utf-8") as file:
        scene = json.load(file)
    # A level of portals alone has no sample points.
    points = scene.get("sample_points") or [[]] * scene["cell_count"]

    start = time.perf_counter()
    exits = exits_of_cells(scene)
    generator = random.Random(arguments.seed)
    rows = [sample_row(exits, cell, points[cell], arguments.rays, generator) for cell in range(len(points))]
    seconds = time.perf_counter() - start

    write_pvs(arguments.output, rows)
    report = {
        "seconds": seconds,
        "counters": {"samples": arguments.rays * sum(map(len, points))},
        "unsampled_cells": [cell for cell, own in enumerate(points) if not own],
    }
    with open(arguments.report, "w", encoding="utf-8") as file:
        json.dump(report, file)


if __name__ == "__main__":
    main()
