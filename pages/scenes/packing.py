"""Serialization of a scene: a JSON header and delta-encoded numeric columns, compressed with deflate."""

import json
import zlib
from base64 import b64encode
from hashlib import sha256
from math import log10
from typing import Any

import numpy as np

from pages.scenes.types.columns import Column
from pages.scenes.types.palette import PALETTE
from pages.scenes.types.scene import Scene

_MAX_DECIMAL_PLACES = 6


def pack_scene(scene: Scene, compression_level: int = 1) -> str:
    """Serialize `scene` and return it as Base64 text, which unpack.js decodes.

    The deflated stream holds the length of the JSON header in 4 bytes, the header, then the columns' bytes. The header
    is [scene, field names by class name, column descriptors].
    """
    encoder = _SceneEncoder()
    scene_json = encoder.encode(vars(scene) | {"palette": PALETTE})
    header = f"[{scene_json},{encoder.encode(encoder.field_names)},{encoder.encode(encoder.descriptors)}]".encode()
    stream = b"".join([len(header).to_bytes(4, "little"), header, *encoder.chunks])
    return b64encode(zlib.compress(stream, compression_level)).decode()


class _SceneEncoder(json.JSONEncoder):
    """Writes an array as {"column": index} and a dataclass as {class name: field values}. Equal arrays are stored once.

    Field names are omitted so that similar objects lie within deflate's window of 32 kB.
    """

    def __init__(self) -> None:
        super().__init__(separators=(",", ":"), check_circular=False)
        self.field_names: dict[str, list[str]] = {}
        self.descriptors: list[tuple[int, int, int]] = []
        """For each column: its length, its bytes per value, and the factor by which its values were multiplied."""
        self.chunks: list[bytes] = []
        self._column_indices: dict[tuple[object, bytes], int] = {}

    def default(self, value: Any) -> object:
        if isinstance(value, np.ndarray):
            index = self._column_indices.setdefault((value.dtype, sha256(value.tobytes()).digest()), len(self.chunks))
            if index == len(self.chunks):
                self._add_column(value)
            return {"column": index}
        if isinstance(value, np.generic):
            return value.item()
        class_name, fields = type(value).__name__, vars(value)
        if class_name not in self.field_names:
            self.field_names[class_name] = [*fields]
        return {class_name: [*fields.values()]}

    def _add_column(self, values: Column) -> None:
        scale, integers = _scale_to_integers(values)
        deltas = integers.copy()
        deltas[1:] -= integers[:-1]
        # Zigzag encoding and grouping bytes by significance produce long runs of zeros, which deflate well.
        zigzag = (deltas << 1) ^ (deltas >> 31)
        width = (int(zigzag.view(np.uint32).max(initial=0)).bit_length() + 7) // 8
        self.chunks.append(zigzag.view(np.uint8).reshape(-1, 4).T[:width].tobytes())
        self.descriptors.append((len(values), width, scale))


def _scale_to_integers(values: Column) -> tuple[int, Column]:
    """Return a power of ten, and `values` multiplied by it as 32-bit integers.

    It is the least of 1, 100 and 1,000 that is exact, or else the greatest that fits, up to `_MAX_DECIMAL_PLACES`.
    """
    if values.dtype.kind != "f":
        return 1, values.astype("<i4")
    max_scale = 10 ** min(_MAX_DECIMAL_PLACES, int(log10(1e9 / np.abs(values).max(initial=1))))
    exact_scales = (scale for scale in (1, 100, 1000) if (np.rint(values * scale) / scale == values).all())
    scale = min(next(exact_scales, max_scale), max_scale)
    return scale, np.rint(values * scale).astype("<i4")
