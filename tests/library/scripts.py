"""Running Python as a user would: in a process of its own, with only the settings given."""

import re
import subprocess
import sys

from tests.support.processes import ROOT

FIRST_EXAMPLE = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.S
)[0]


def run_script(townsfolk, text, *arguments, **env):
    """What it printed. It must end well, and print no warning."""
    path = townsfolk.home / "script.py"
    path.write_text(text, encoding="utf-8")
    options = {"env": townsfolk.env | env, "cwd": townsfolk.home, "capture_output": True, "encoding": "utf-8"}
    done = subprocess.run([sys.executable, path, *arguments], timeout=600, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout
