"""What `pip install` gives, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.library.scripts import FIRST_EXAMPLE, run_script
from tests.support.processes import ROOT, need

UNSHIPPED = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "web", "docs", "tests")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder that the wheel is installed in. Its source is gone."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    need("npm")
    source, site = shutil.copytree(ROOT, tmp_path / "source", ignore=UNSHIPPED), tmp_path / "site"
    shutil.copy(ROOT / ".gitignore", source)
    (source / "client_web" / "node_modules").symlink_to(ROOT / "client_web" / "node_modules")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run(install, check=True, env=os.environ | {"PYTHON": sys.executable})
    shutil.rmtree(source)
    return site


def test_the_wheel_builds_its_client_and_serves_a_town(townsfolk, site):
    town = townsfolk.serve(PYTHONPATH=str(site))
    (site / "townsfolk_server" / "web" / "proof.txt").write_text("installed", encoding="utf-8")
    assert town.http.get("/proof.txt").text == "installed"
    script = town.http.get("/").text.split('src="')[1].split('"')[0]
    assert town.http.get(script).headers["content-type"].startswith("text/javascript")
    assert len(town.get("/api/residents")) == 25
    assert list(site.glob("*/townsfolk*"))


def test_the_first_python_example_runs_from_the_wheel(townsfolk, site):
    check = """
import sys, townsfolk_server, townsfolk_workers, townsfolk_worlds
packages = townsfolk, townsfolk_server, townsfolk_workers, townsfolk_worlds
assert all(package.__file__.startswith(sys.argv[1]) for package in packages)
print(reply.text in [line["text"] for line in recording.table("lines")], len(recording.table("answers")))
"""
    printed = run_script(townsfolk, f"import pandas\n{FIRST_EXAMPLE}{check}", site, PYTHONPATH=str(site))
    assert printed.split() == ["True", "26"] and (site / "townsfolk" / "py.typed").is_file()
