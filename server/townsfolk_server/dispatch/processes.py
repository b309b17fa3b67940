"""Child processes that are started again when they die, and end when their standard input closes."""

import contextlib
import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgpack

log = logging.getLogger(__name__)
RESTART_AFTER = 1.0
MAX_MESSAGE = 2**30


class Child:
    """Runs a module of ours. `brief` is the first message of each of its lives; all are msgpack.

    `hear` is called from another thread.
    """

    def __init__(self, module: str, brief: object, errors: Path, hear: Callable[[bytes], None]) -> None:
        self._module, self._brief, self._errors, self._hear = module, brief, errors, hear
        self._closing = threading.Event()
        self._lock = threading.Lock()
        self._process = self._start()
        self._sender = ThreadPoolExecutor(1, "child")
        threading.Thread(target=self._watch, name="child", daemon=True).start()

    def _start(self) -> subprocess.Popen[bytes]:
        with self._errors.open("ab") as errors:
            # -P: a folder named like one of our packages must not be imported from the current one.
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", self._module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                bufsize=0,
                start_new_session=True,
            )
        self._write(process, self._brief)
        return process

    @staticmethod
    def _write(process: subprocess.Popen[bytes], message: object) -> None:
        assert process.stdin
        rest = memoryview(msgpack.packb(message))
        # A dead child's jobs are noticed and issued again.
        with contextlib.suppress(OSError, ValueError):
            while rest:
                rest = rest[process.stdin.write(rest) :]

    def send(self, message: bytes) -> None:
        self._sender.submit(self._write, self._process, message)

    def _watch(self) -> None:
        while True:
            with self._process as process:
                for message in msgpack.Unpacker(process.stdout, max_buffer_size=MAX_MESSAGE):
                    self._hear(message)
            if self._closing.wait(RESTART_AFTER):
                return
            log.warning("%s ended with status %s; starting it again.", self._module, process.returncode)
            with self._lock:
                if self._closing.is_set():
                    return
                self._process = self._start()

    def close(self) -> None:
        with self._lock:
            self._closing.set()
        assert self._process.stdin
        self._sender.submit(self._process.stdin.close)
        try:
            self._process.wait(3)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._sender.shutdown()
