"""Runs a private Redis while standard input is open, so that it outlives not even a killed server."""

import os
import signal
import subprocess
import sys
import threading

import msgpack


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming = msgpack.Unpacker(os.fdopen(0, "rb", buffering=0))
    brief = next(incoming)
    # Settings go by standard input, since other users can read a command line.
    redis = subprocess.Popen([brief["program"], "-"], stdin=subprocess.PIPE, stdout=sys.stderr)

    def end_with_server() -> None:
        list(incoming)
        redis.terminate()

    threading.Thread(target=end_with_server, daemon=True).start()
    redis.communicate(brief["settings"].encode())
    os._exit(redis.returncode)


if __name__ == "__main__":
    main()
