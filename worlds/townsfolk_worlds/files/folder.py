"""The one door through which a world's files are read."""

import io
import os
import warnings
from pathlib import Path

from PIL import Image

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits

_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


class Folder:
    """Reads only regular files inside one folder, and only so many bytes. Raises WorldError."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.located: set[Path] = set()
        """The files that have been asked for."""
        self._allowance = limits.FOLDER_BYTES
        self._pixels = limits.ALL_IMAGE_PIXELS

    def name(self, path: str | Path) -> str:
        """A file's name for messages."""
        full = Path(os.path.normpath(self.root / path))
        return (full.relative_to(self.root) if full.is_relative_to(self.root) else full).as_posix()

    def locate(self, path: str | Path, limit: int = limits.DATA_BYTES) -> Path:
        """The full path of a file that is safe to read."""
        name = self.name(path)
        try:
            full = Path(os.path.normpath(self.root / str(path).replace("\\", "/")))
            # By its spelling first, since on Windows resolving a path can reach out to another machine.
            if not full.is_relative_to(self.root) or not (full := full.resolve()).is_relative_to(self.root):
                raise WorldError(f'"{name}" lies outside the world\'s folder. Copy it in and name the copy.')
            if not full.is_file():
                raise WorldError(f'"{name}" is missing from {self.root}. Check its name, or add it.')
            size = full.stat().st_size
        except (OSError, ValueError, RuntimeError) as error:
            raise WorldError(f'"{name}" cannot be opened: {error}.') from None
        if size > limit:
            raise WorldError(f'"{name}" is over the limit of {limit // limits.MEGABYTE} MB. Make it smaller.')
        self._allowance -= size
        if self._allowance < 0:
            most = limits.FOLDER_BYTES // limits.MEGABYTE
            raise WorldError(f"The world's files come to over {most} MB. Use fewer or smaller ones.")
        self.located.add(full)
        return full

    def binary(self, path: str | Path, limit: int = limits.DATA_BYTES) -> bytes:
        try:
            return self.locate(path, limit).read_bytes()
        except OSError as error:
            raise WorldError(f'"{self.name(path)}" cannot be read: {error.strerror}.') from None

    def text(self, path: str | Path, limit: int = limits.DATA_BYTES) -> str:
        return decode(self.binary(path, limit), self.name(path))

    def image(self, path: str | Path) -> Image.Image:
        """A picture's pixels, in RGBA."""
        image = open_picture(self.binary(path), self.name(path))
        self._pixels -= image.width * image.height
        if self._pixels < 0:
            raise WorldError(f"The world's pictures have over {limits.ALL_IMAGE_PIXELS:,} pixels. Use fewer.")
        return image.convert("RGBA")


def decode(content: bytes, name: str) -> str:
    """Raises WorldError."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        kind = '"CSV UTF-8"' if name.lower().endswith((".csv", ".tsv", ".txt")) else "UTF-8"
        raise WorldError(f'"{name}" is not UTF-8 text. Save it again as {kind}.') from None


def open_picture(content: bytes, name: str) -> Image.Image:
    """Decoded, unless it is too large. Raises WorldError."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS)
        if image.width * image.height > limits.IMAGE_PIXELS:
            raise Image.DecompressionBombError
        image.load()
        return image
    except Image.DecompressionBombError:
        raise WorldError(f'"{name}" has over {limits.IMAGE_PIXELS:,} pixels. Make it smaller.') from None
    except (OSError, ValueError, SyntaxError):
        raise WorldError(f'"{name}" is not a picture that can be read. Save it again as a PNG.') from None
