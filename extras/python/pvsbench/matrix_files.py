"""The three files that hold a matrix, which docs/matrices.md describes."""

import gzip
import struct
from collections.abc import Callable
from os import PathLike
from pathlib import Path

import numpy as np

from pvsbench.matrix import Matrix, Row, Shape

PVS_HEADER = struct.Struct("<ii")
PVSZ_HEADER = struct.Struct("<4siiii")
PVSZ_VERSION = 1


def read_matrix(path: str | PathLike[str], shape: Shape | None = None) -> Matrix:
    """Reads a .pvs, .pvsz or .txt file. Only a .pvsz states its whole shape: give a scene's `shape` for the others.

    Without one, a matrix in which each viewer sees itself and no target is numbered above the viewers is square, and
    any other has as many targets as its file shows.
    """
    file = Path(path)
    try:
        rows, shown = _format_of(file)[0](file.read_bytes())
        if file.suffix.lower() == ".pvsz":
            if shape not in (None, shown):
                raise ValueError(f"its shape is {shown}, but the scene's is {shape}")
            return Matrix(rows, shown)
        if shape is not None and file.suffix.lower() == ".pvs":
            if shown.targets < shape.targets:
                raise ValueError(f"its rows are too short for {shape.targets} targets")
            last_of_word = (shape.targets - 1) | 63
            if not shape.is_square and any((row > last_of_word).any() for row in rows):
                raise ValueError(f"it names targets beyond the scene's {shape.targets}, so it is of another mesh")
            rows = [row[row < shape.targets] for row in rows]
        return Matrix(rows, shape or _guessed_shape(rows, shown.targets))
    except (ValueError, EOFError, struct.error, gzip.BadGzipFile) as fault:
        raise ValueError(f"{file}: {fault}") from fault


def write_matrix(matrix: Matrix, path: str | PathLike[str]) -> None:
    """Writes a .pvs, .pvsz or .txt file, as the name ends."""
    file = Path(path)
    file.write_bytes(_format_of(file)[1](matrix))


def _guessed_shape(rows: list[Row], targets: int) -> Shape:
    is_square = all(viewer in row and row.max() < len(rows) for viewer, row in enumerate(rows))
    return Shape(len(rows), len(rows) if is_square else targets, is_square)


def _read_pvs(data: bytes) -> tuple[list[Row], Shape]:
    viewers, row_bytes = PVS_HEADER.unpack_from(data)
    if min(viewers, row_bytes) < 0 or len(data) != PVS_HEADER.size + viewers * row_bytes:
        raise ValueError(f"its header promises {viewers} rows of {row_bytes} bytes, and it has {len(data)} in all")
    packed = np.frombuffer(data, "u1", offset=PVS_HEADER.size).reshape(viewers, row_bytes)
    rows = [np.flatnonzero(np.unpackbits(row, bitorder="little")).astype(np.int64) for row in packed]
    return rows, Shape(viewers, 8 * row_bytes, False)


def _pvs_bytes(matrix: Matrix) -> bytes:
    packed = np.zeros((matrix.shape.viewers, (matrix.shape.targets + 7) // 8), dtype="u1")
    for viewer, row in enumerate(matrix.rows):
        np.bitwise_or.at(packed[viewer], row >> 3, (1 << (row & 7)).astype("u1"))
    return PVS_HEADER.pack(*packed.shape) + packed.tobytes()


def _read_pvsz(zipped: bytes) -> tuple[list[Row], Shape]:
    data = gzip.decompress(zipped)
    magic, version, viewers, targets, is_square = PVSZ_HEADER.unpack_from(data)
    if magic != b"PVSZ" or version != PVSZ_VERSION:
        raise ValueError(f"it is not a .pvsz file of version {PVSZ_VERSION}")
    counts = np.frombuffer(data, "<i4", viewers, PVSZ_HEADER.size)
    places = np.frombuffer(data, "<i4", int(counts.sum()), PVSZ_HEADER.size + counts.nbytes).astype(np.int64)
    words = np.frombuffer(data, "u1", offset=len(data) - 8 * places.size).reshape(places.size, 8)
    if len(data) != PVSZ_HEADER.size + counts.nbytes + 12 * places.size:
        raise ValueError("its length does not fit its counts")
    rows = []
    for start, end in zip(np.cumsum(counts) - counts, np.cumsum(counts)):
        word, bit = np.nonzero(np.unpackbits(words[start:end], axis=1, bitorder="little"))
        rows.append(64 * places[start:end][word] + bit)
    return rows, Shape(viewers, targets, bool(is_square))


def pvsz_bytes(matrix: Matrix) -> bytes:
    places, words = [], []
    for row in matrix.rows:
        used, starts = np.unique(row >> 6, return_index=True)
        places.append(used.astype("<i4").tobytes())
        bits = np.uint64(1) << (row & 63).astype(np.uint64)
        words.append(np.bitwise_or.reduceat(bits, starts).astype("<u8").tobytes())
    counts = np.array([len(row) // 4 for row in places], dtype="<i4").tobytes()
    header = PVSZ_HEADER.pack(b"PVSZ", PVSZ_VERSION, *matrix.shape)
    return gzip.compress(b"".join([header, counts, *places, *words]), compresslevel=1, mtime=0)


def _read_text(data: bytes) -> tuple[list[Row], Shape]:
    rows = [np.array(line.split(), dtype=np.int64) for line in data.decode("utf-8-sig").splitlines()]
    last = max((int(row.max()) for row in rows if row.size > 0), default=0)
    return rows, Shape(len(rows), last + 1, False)


def _text_bytes(matrix: Matrix) -> bytes:
    return "".join(" ".join(map(str, row.tolist())) + "\n" for row in matrix.rows).encode("ascii")


def _format_of(file: Path) -> tuple[Callable[[bytes], tuple[list[Row], Shape]], Callable[[Matrix], bytes]]:
    formats = {".pvs": (_read_pvs, _pvs_bytes), ".pvsz": (_read_pvsz, pvsz_bytes), ".txt": (_read_text, _text_bytes)}
    if file.suffix.lower() not in formats:
        raise ValueError(f"the name of a matrix must end in {', '.join(formats)}, unlike {file.name}")
    return formats[file.suffix.lower()]
