"""Real processes for tests: the scripted model, Redis, and `townsfolk` itself."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import pytest

ROOT = Path(__file__).parents[2]
TOKEN = "test-token"
PATIENCE = 90
OUR_SETTINGS = ("LLM_", "EMBEDDING_", "TOWNSFOLK_", "REDIS_URL")
_given_ports = set()


def need(*programs):
    """The path of the first that is installed. Without one the test skips, or in CI fails."""
    if found := next(filter(None, map(shutil.which, programs)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {programs[0]} on PATH.")


def free_port():
    """Never the same twice, since one that was given out may not be in use yet."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _given_ports:
            _given_ports.add(port)
            return port


def eventually(check, what="the condition", patience=PATIENCE):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return found


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    """A process on a port of its own. It can be stopped and started again."""

    def __init__(self):
        self.port, self.process = free_port(), None

    def launch(self, command, **options):
        self.process = subprocess.Popen([*map(str, command)], **options)
        eventually(lambda: listens(self.port) or self.process.poll() is not None, f"{command} to listen")
        assert self.process.poll() is None, f"{command} ended at once. {self.output()}"
        return self

    def output(self):
        return ""

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class ScriptedModel(Service):
    def start(self):
        self.url = f"http://127.0.0.1:{self.port}"
        return self.launch([sys.executable, "-m", "tests.support.scripted_model", self.port], cwd=ROOT)

    @property
    def env(self):
        """The settings that point Townsfolk at it, for words and embeddings both."""
        urls = {"LLM_BASE_URL": f"{self.url}/v1", "EMBEDDING_BASE_URL": f"{self.url}/v1"}
        return urls | {"LLM_MODEL": "scripted", "EMBEDDING_MODEL": "words", "LLM_JUDGEMENT": "model"}

    def behave(self, **manner):
        """See `scripted_model.USUAL`."""
        httpx2.post(f"{self.url}/control", json=manner, timeout=30).raise_for_status()

    def reset(self, **manner):
        """Back to the usual but for `manner`, in one step, so that no call meets the usual in between."""
        httpx2.put(f"{self.url}/control", json=manner, timeout=30).raise_for_status()

    def seen(self):
        """`tally` of calls and tokens at its socket, and the latest `prompts`."""
        return httpx2.get(f"{self.url}/control", timeout=30).json()


class Redis(Service):
    def __init__(self, *options):
        super().__init__()
        self._options = options

    def start(self):
        self.url = f"redis://127.0.0.1:{self.port}"
        options = ["--port", self.port, "--bind", "127.0.0.1", "--save", "", *self._options]
        return self.launch([need("redis-server", "valkey-server"), *options], stdout=subprocess.DEVNULL)


class Townsfolk:
    """The command, with a home of its own and only the settings given."""

    def __init__(self, home, env):
        home.mkdir(parents=True, exist_ok=True)
        self.home, self.children = home, []
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(OUR_SETTINGS)}
        # Unless a test says otherwise, no server of the user's own is ever looked for.
        inherited["LLM_LOCAL_SERVERS"] = f"127.0.0.1:{free_port()}"
        self.env = (
            inherited | {"TOWNSFOLK_HOME": str(home), "TOWNSFOLK_ADMIN_TOKEN": TOKEN, "COLUMNS": "200"} | env
        )

    @staticmethod
    def command(*arguments):
        return [sys.executable, "-m", "townsfolk_server", *map(str, arguments)]

    def run(self, *arguments, check=True, timeout=600, **env):
        """Run a command to its end."""
        options = {"env": self.env | env, "cwd": self.home, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run(self.command(*arguments), timeout=timeout, **options)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def spawn(self, *arguments, **env):
        """Start a command, such as `worker`."""
        options = {"env": self.env | env, "cwd": self.home, "stdout": subprocess.DEVNULL}
        self.children.append(subprocess.Popen(self.command(*arguments), **options))
        return self.children[-1]

    def serve(self, *arguments, ready=True, **env):
        """A live town on a pipe, unless `--redis` is given. With `ready`, it waits for the model."""
        town = ServedTown(self, arguments, env)
        self.children.append(town)
        town.start()
        if ready:
            town.wait_for_model()
        return town

    def path_of(self, run):
        return self.home / "runs" / f"{run}.townsfolk"

    def close(self):
        for child in self.children:
            child.kill()
            if isinstance(child, subprocess.Popen):
                child.wait()


class ServedTown(Service):
    def __init__(self, townsfolk, arguments, env):
        super().__init__()
        self.url, self.socket_url = f"http://127.0.0.1:{self.port}", f"ws://127.0.0.1:{self.port}/ws"
        self.http = httpx2.Client(base_url=self.url, timeout=PATIENCE)
        self._townsfolk, self._env = townsfolk, env
        self._arguments = ("serve", "--no-open", "--port", self.port, "--redis", "none", *arguments)
        self._log = townsfolk.home / f"serve-{self.port}.txt"

    def start(self):
        with self._log.open("ab") as log:
            options = {
                "env": self._townsfolk.env | self._env,
                "cwd": self._townsfolk.home,
                "stdout": log,
                "stderr": log,
            }
            self.launch(Townsfolk.command(*self._arguments), **options)
        # The port is taken before the town is up.
        eventually(
            lambda: self.process.poll() is not None or "Admin " in self.output().rpartition("World ")[2]
        )
        assert self.process.poll() is None, self.output()
        self.get("/healthz")
        return self

    def output(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for_model(self, state="ready"):
        eventually(lambda: self.get("/api/status")["model"]["state"] == state, f"the model to be {state}")

    def stop(self):
        """As Ctrl+C does."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        return self.process.wait(PATIENCE)

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def admin(self, route, **order):
        """Give an order, or with none ask for `health`."""
        headers = {"Authorization": f"Bearer {TOKEN}"}
        answer = self.http.request(
            "POST" if order else "GET", f"/api/admin/{route}", json=order or None, headers=headers
        )
        assert answer.is_success, answer.text
        return answer.json()
