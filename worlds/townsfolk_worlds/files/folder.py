"""The one door through which a world's files are read."""

from pathlib import Path

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits


class Folder:
    """Reads only regular files inside one folder, and only so many bytes. Raises WorldError."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._allowance = limits.FOLDER_BYTES

    def name(self, path: str | Path) -> str:
        """A file's name for messages."""
        full = self.root / path
        return (full.relative_to(self.root) if full.is_relative_to(self.root) else full).as_posix()

    def locate(self, path: str | Path, limit: int = limits.DATA_BYTES) -> Path:
        """The full path of a file that is safe to read."""
        name = self.name(path)
        try:
            full = (self.root / str(path).replace("\\", "/")).resolve()
            if not full.is_relative_to(self.root):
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
        return full

    def binary(self, path: str | Path, limit: int = limits.DATA_BYTES) -> bytes:
        try:
            return self.locate(path, limit).read_bytes()
        except OSError as error:
            raise WorldError(f'"{self.name(path)}" cannot be read: {error.strerror}.') from None

    def text(self, path: str | Path, limit: int = limits.DATA_BYTES) -> str:
        try:
            return self.binary(path, limit).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise WorldError(f'"{self.name(path)}" is not UTF-8 text. Save it again as UTF-8.') from None
