"""Where runs are kept, and how they are named."""

import re
from datetime import datetime
from pathlib import Path

from townsfolk_server.runs.format import SUFFIX, RunError
from townsfolk_server.runs.records import Records

_NAME = re.compile(r"\w[\w -]{0,99}")


class RunFolder:
    def __init__(self, home: Path) -> None:
        self.folder = home.expanduser() / "runs"

    def paths(self) -> list[Path]:
        """The latest first."""
        return sorted(self.folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)

    def named(self, name: str) -> Path | None:
        """A run that is in the folder. Safe for a name from a stranger."""
        return next((path for path in self.paths() if path.stem == name), None)

    def locate(self, run: str) -> Path:
        """The file that the user means by a name or a path, whether it exists or not."""
        if found := self.named(run):
            return found
        if _NAME.fullmatch(run):
            return self.folder / f"{run}{SUFFIX}"
        path = Path(run).expanduser()
        if not run.strip() or path.is_dir():
            raise RunError(f'"{run}" is a folder, not a run; give a name such as "monday", or a file.')
        return path

    def fresh(self, world: str) -> Path:
        """A file for a run that has no name of its own."""
        name = re.sub(r"[^a-zA-Z0-9_]+", "-", Path(world).name).strip("-") or "town"
        stem = f"{name}-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in range(1, 1000))
        return next(path for path in paths if not path.exists())

    def latest_live(self, world: str) -> Path | None:
        for path in self.paths():
            try:
                with Records(path) as records:
                    if (records.info.world, records.info.mode) == (world, "live"):
                        return path
            except RunError:
                # It is reported if someone names it.
                continue
        return None
