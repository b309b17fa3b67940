"""A world's own pictures. They are kept in the world itself, so that a run file stays whole."""

import io
from base64 import b64decode, b64encode
from typing import Annotated

from PIL import Image, ImageOps
from pydantic import BeforeValidator, PlainSerializer

from townsfolk_worlds.frozen import Frozen

SPRITE_SIZE = (96, 128)
PORTRAIT_SIDE = 128

Png = Annotated[
    bytes,
    BeforeValidator(lambda value: b64decode(value) if isinstance(value, str) else value),
    PlainSerializer(lambda value: b64encode(value).decode(), return_type=str, when_used="json"),
]
"""Always encoded by us from decoded pixels, so it is safe to serve. Base64 in JSON."""


class TileArt(Frozen):
    """A Tiled map, flattened: layers are merged, and flips and transparent colours applied.

    `under` and `over` hold one number a tile, at index `y * width + x`. 0 draws nothing, and n draws the
    atlas's cell n - 1, which is in column `(n - 1) % columns` of row `(n - 1) // columns`.
    """

    tile_size: int
    """The side of a cell, in pixels."""
    columns: int
    atlas: Png
    """At most 4,096 pixels a side."""
    under: list[int]
    """Drawn below people."""
    over: list[int]
    """Drawn above people. Empty if nothing is."""


class Art(Frozen):
    tiles: TileArt | None = None
    """Drawn in place of the ground and the pieces."""
    sprites: dict[str, Png] = {}
    """By resident: 96×128, three 32×32 frames each of walking down, left, right and up. The middle stands."""
    portraits: dict[str, Png] = {}
    """By resident: squares, shown in place of the drawn face."""


def encode_png(image: Image.Image) -> bytes:
    """The pixels alone, without whatever else their file held."""
    buffer = io.BytesIO()
    Image.frombytes(image.mode, image.size, image.tobytes()).save(buffer, "PNG")
    return buffer.getvalue()


def portrait_of(image: Image.Image) -> bytes:
    """A square from near the top, where a face tends to be."""
    side = min(*image.size, PORTRAIT_SIDE)
    return encode_png(ImageOps.fit(image.convert("RGBA"), (side, side), centering=(0.5, 0.15)))
