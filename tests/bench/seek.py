"""How long a seek takes, and how large a run is: `python -m tests.bench.seek [RUN_FILE]`.

Without a file, it first records two days of the Ville on the scripted model.
"""

import contextlib
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import msgpack
import numpy as np

from tests.support.processes import ScriptedModel, Townsfolk
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_worlds.calendar import HOUR

SEEKS = 300


def measure(path):
    """Each seek opens the file anew, and ends with the keyframe packed for the socket."""
    with Records(path) as records:
        first, last = records.info.began, records.last_time()
        size = records.query("PRAGMA page_count")[0][0] * records.query("PRAGMA page_size")[0][0]
    chance, seconds = Random(0), []
    for _ in range(SEEKS):
        began = time.perf_counter(), time.process_time()
        with Records(path) as records:
            msgpack.packb(Playhead(records, chance.uniform(first, last)).key())
        seconds.append((time.perf_counter() - began[0], time.process_time() - began[1]))
    wall, processor = np.array(seconds).T * 1000
    print(f"{(last - first) / HOUR:.1f} game hours in {size / 1e6:.1f} MB (two days: at most 100 MB)")
    print(f"A seek: median {np.median(wall):.1f} ms, slowest {wall.max():.1f} ms (at most 200 ms)")
    print(f"Of that on the processor: median {np.median(processor):.1f} ms, most {processor.max():.1f} ms")


def main(path=None):
    if path:
        measure(Path(path))
        return
    with (
        tempfile.TemporaryDirectory() as home,
        ScriptedModel() as model,
        contextlib.closing(Townsfolk(Path(home), model.env)) as townsfolk,
    ):
        townsfolk.run("simulate", "--run", "bench", "--days", 2, "--redis", "none", timeout=3600)
        measure(townsfolk.path_of("bench"))


if __name__ == "__main__":
    main(*sys.argv[1:2])
