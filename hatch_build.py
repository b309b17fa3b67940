"""Builds the client into a wheel, so that `pip install` from a checkout or a git URL needs only Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuild(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        client, npm = Path(self.root, "client_web"), shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Townsfolk needs Node.js 22.12 or later; install it, or use a wheel.")
        if not (client / "node_modules").is_dir():
            subprocess.run([npm, "ci"], cwd=client, check=True)
        subprocess.run([npm, "run", "build"], cwd=client, check=True)
