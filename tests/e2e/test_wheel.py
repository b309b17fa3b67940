"""What `pip install` gives, away from the checkout."""

import os
import shutil
import subprocess
import sys

from tests.support.processes import ROOT, need

UNSHIPPED = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "web", "docs", "tests")


def test_the_wheel_builds_its_client_and_serves_a_town(townsfolk, tmp_path):
    need("npm")
    source, site = shutil.copytree(ROOT, tmp_path / "source", ignore=UNSHIPPED), tmp_path / "site"
    shutil.copy(ROOT / ".gitignore", source)
    (source / "client_web" / "node_modules").symlink_to(ROOT / "client_web" / "node_modules")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run(install, check=True, env=os.environ | {"PYTHON": sys.executable})
    shutil.rmtree(source)

    town = townsfolk.serve(PYTHONPATH=str(site))
    (site / "townsfolk_server" / "web" / "proof.txt").write_text("installed", encoding="utf-8")
    assert town.http.get("/proof.txt").text == "installed"
    script = town.http.get("/").text.split('src="')[1].split('"')[0]
    assert town.http.get(script).headers["content-type"].startswith("text/javascript")
    assert len(town.get("/api/residents")) == 25
    assert list(site.glob("*/townsfolk*"))
