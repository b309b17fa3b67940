"""What `make` installs into the Python that runs this: Townsfolk, and a PyTorch that suits the machine.

`python install.py [EXTRA…]`. TORCH may be cpu, gpu or none.
"""

import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
PIP = (sys.executable, "-m", "pip", "install")
UV = (sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable)
"""uv knows where PyTorch keeps its builds, and which one a GPU's driver takes."""
NAMES_A_SERVER = re.compile(r"^(?:export )?LLM_(?:BASE_URL=.|API_KEY=.|MODEL=(?![\"']?hf:).)", re.MULTILINE)
WITHOUT = """
PyTorch could not be installed for Python {python} on {system}, so Townsfolk cannot run a model by itself.
All else works: install Ollama, or give a hosted model's key in the admin console. To try again, delete .venv
and use an older Python (`make run PY=python3.13`), or install torch into .venv yourself.
"""


def wanted_build(settings: str, *, has_gpu: bool, has_ollama: bool) -> str:
    """CUDA takes several GB, and serves only the embedded engine."""
    elsewhere = "hf:" not in settings and (has_ollama or NAMES_A_SERVER.search(settings))
    return "gpu" if has_gpu and not elsewhere else "cpu"


def ways_to(build: str, system: str, pin: str) -> list[tuple[str, ...]]:
    """Commands to try in turn. The pinned version has no wheel for some Pythons and processors."""
    versions = [(f"torch=={pin}",), ("torch>=2.4",)]
    plain = [(*PIP, "--only-binary", "torch", *version) for version in versions]
    backend = ("--torch-backend", "auto" if build == "gpu" else "cpu")
    fitted = [(*UV, *backend, *version) for version in versions]
    if build == "gpu":
        return fitted + plain
    # Only on Linux does the usual wheel bring CUDA.
    return [(*PIP, f"torch=={pin}+cpu"), *fitted] if system == "Linux" else plain


def succeeds(command: tuple[str, ...]) -> bool:
    if command[: len(UV)] == UV and not succeeds((*PIP, "--quiet", "uv")):
        return False
    return subprocess.run(command, stderr=subprocess.DEVNULL).returncode == 0


def install_torch() -> bool:
    build, dot_env = os.environ.get("TORCH", ""), HERE / ".env"
    if build not in ("", "cpu", "gpu", "none"):
        sys.exit("TORCH is cpu, gpu or none.")
    if build == "none" or importlib.util.find_spec("torch"):
        return build != "none"
    settings = "\n".join(f"{name}={value}" for name, value in os.environ.items() if name.startswith("LLM_"))
    settings += "\n" + (dot_env.read_text("utf-8-sig", "replace") if dot_env.is_file() else "")
    has = {"has_gpu": bool(shutil.which("nvidia-smi")), "has_ollama": bool(shutil.which("ollama"))}
    pin = (HERE / "constraints.txt").read_text("utf-8").split("\ntorch==")[1].split()[0]
    if any(map(succeeds, ways_to(build or wanted_build(settings, **has), platform.system(), pin))):
        return True
    print(
        WITHOUT.format(python=platform.python_version(), system=f"{platform.system()} {platform.machine()}")
    )
    return False


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Townsfolk needs Python 3.11 or later: delete .venv, and run `make run PY=python3.13`.")
    extras = [*sys.argv[1:], *["embedded"] * install_torch()]
    project = f"{HERE}[{','.join(extras)}]" if extras else str(HERE)
    pins = [
        line for line in (HERE / "constraints.txt").read_text("utf-8").splitlines() if "torch==" not in line
    ]
    pinned = Path(sys.prefix, "constraints.txt")
    pinned.write_text("\n".join(pins), "utf-8")
    if subprocess.run([*PIP, "--only-binary", ":all:", "-c", pinned, "-e", project]).returncode:
        print("Some tested versions have no wheel for this machine; taking those that do.")
        sys.exit(subprocess.run([*PIP, "--prefer-binary", "-e", project]).returncode)


if __name__ == "__main__":
    main()
