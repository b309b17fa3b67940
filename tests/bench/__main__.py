"""`python -m tests.bench [NAME…]` runs benchmarks, each in a process of its own. With no name, all run."""

import ast
import os
import platform
import subprocess
import sys
from pathlib import Path

import psutil

HERE = Path(__file__).parent


def benchmarks():
    """By name, the first line of each module here that has a `main`."""
    found = {}
    for path in sorted(HERE.glob("[!_]*.py")):
        module = ast.parse(path.read_text(encoding="utf-8"))
        if any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in module.body):
            found[path.stem] = (ast.get_docstring(module) or "").partition("\n")[0]
    return found


def run(names):
    known = benchmarks()
    if not set(names) <= known.keys():
        sys.exit("The benchmarks are:\n" + "\n".join(f"  {name:<12}{about}" for name, about in known.items()))
    memory = psutil.virtual_memory().total / 2**30
    print(f"{os.cpu_count()} cores, {memory:.0f} GB, {platform.system()}, Python {platform.python_version()}")
    failed = []
    for name in names or known:
        print(f"\n### {name}\n\n{known[name]}\n", flush=True)
        command = [sys.executable, "-c", f"from tests.bench.{name} import main; main()"]
        if subprocess.run(command, cwd=HERE.parents[1]).returncode:
            failed.append(name)
        print(f"\nLoad average at the end: {psutil.getloadavg()[0]:.1f}", flush=True)
    sys.exit(f"These did not finish: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    run(sys.argv[1:])
