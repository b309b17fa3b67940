"""The Compose files as Compose reads them, and their commands and settings run as plain processes."""

import contextlib
import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from types import SimpleNamespace

import httpx2
import pytest

from tests.support.hamlet import ADA, reply, write_hamlet
from tests.support.processes import (
    OUR_SETTINGS,
    PATIENCE,
    ROOT,
    Service,
    Townsfolk,
    eventually,
    free_port,
    need,
)
from tests.support.visitor import Visitor
from townsfolk_server.settings import Settings
from townsfolk_worlds.load import load_world
from townsfolk_worlds.maze import Maze

ON_THE_HOST = {
    "REDIS_URL": "redis://localhost:6379",
    "LLM_BASE_URL": "http://localhost:11434/v1",
    "EMBEDDING_BASE_URL": "http://localhost:11434/v1",
}
"""What a .env holds that was written for running without containers."""


def compose(folder, *overrides, **dot_env):
    """The services, as Compose resolves them beside a .env file."""
    (folder / ".env").write_text("".join(f"{k}='{v}'\n" for k, v in (ON_THE_HOST | dot_env).items()), "utf-8")
    files = [ROOT / "docker-compose.yml", *(ROOT / "deploy" / f"{name}.yml" for name in overrides)]
    command = [need("docker-compose"), "--env-file", folder / ".env", *(f"--file={file}" for file in files)]
    env = {name: value for name, value in os.environ.items() if not name.startswith(OUR_SETTINGS)}
    done = subprocess.run([*command, "config", "--format", "json"], capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


def published(services):
    return {
        (name, port.get("host_ip"), port["published"])
        for name, service in services.items()
        for port in service.get("ports", ())
    }


def test_only_the_town_is_published_and_no_localhost_of_a_dot_env_reaches_a_container(tmp_path):
    services = compose(tmp_path, LLM_MODEL="small", LLM_SLOTS="3", TOWNSFOLK_WORKERS="2")
    assert published(services) == {("server", "127.0.0.1", "8000")}
    worker = Settings(
        _env_file=None, **{k.lower(): v for k, v in services["worker"]["environment"].items() if v}
    )
    assert "localhost" not in worker.redis_url
    assert worker.llm_base_url == worker.embedding_base_url == "http://ollama:11434/v1"
    assert services["worker"]["scale"] == 2
    assert services["ollama"]["environment"]["OLLAMA_NUM_PARALLEL"] == "3"
    assert {services[name]["environment"]["LLM_MODEL"] for name in ("worker", "pull")} == {"small"}
    for name in ("server", "worker"):
        assert {setting.lower() for setting in services[name]["environment"]} <= Settings.model_fields.keys()


def test_every_model_setting_reaches_the_container_that_reads_it(tmp_path):
    names = [name.upper() for name in Settings.model_fields if name.startswith(("llm_", "embedding_"))]
    given = {name: str(number) for number, name in enumerate(names, 1) if name != "LLM_LOCAL_SERVERS"}
    services = compose(tmp_path, **given)
    for name, value in given.items():
        assert services["server" if name.endswith("BUDGET") else "worker"]["environment"][name] == value


def test_the_overrides_add_a_gpu_or_use_the_hosts_model_or_put_a_proxy_in_front(tmp_path):
    devices = compose(tmp_path, "gpu")["ollama"]["deploy"]["resources"]["reservations"]["devices"]
    assert devices[0]["capabilities"] == ["gpu"]
    services = compose(tmp_path, "host-model", "proxy", TOWNSFOLK_DOMAIN="town.example")
    assert services.keys() == {"server", "worker", "redis", "proxy"}
    assert services["worker"]["environment"]["TOWNSFOLK_LOCALHOST"] == "host.docker.internal"
    assert published(services) == {("proxy", None, "80"), ("proxy", None, "443")}


class Stack(contextlib.ExitStack):
    """Starts services as processes, with each container's address changed to a port of this machine."""

    def __init__(self, folder, services, model):
        super().__init__()
        self.folder, self.services, self.model = folder, services, model
        self.redis, self.server, self.proxy = Service(), Service(), Service()
        self._addresses = {
            "redis:6379": f"127.0.0.1:{self.redis.port}",
            "localhost:11434": f"localhost:{model.port}",
            "ollama": "127.0.0.1",
            "server:8000": f"127.0.0.1:{self.server.port}",
            ":8000": f":{self.server.port}",
        }
        for service in (self.redis, self.server, self.proxy):
            self.callback(service.kill)

    def local(self, text):
        for inside, here in self._addresses.items():
            text = text.replace(inside, here)
        return {"8000": self.server.port, "0.0.0.0": "127.0.0.1", "python": sys.executable}.get(text, text)

    def options(self, name):
        settings = {key: self.local(value) for key, value in self.services[name]["environment"].items()}
        env = Townsfolk(self.folder / name, settings).env
        return {"env": env, "cwd": self.folder / name}

    def command(self, name):
        return Townsfolk.command(*map(self.local, self.services[name]["command"]))

    def is_healthy(self, name, *options):
        program, *arguments = map(self.local, self.services[name]["healthcheck"]["test"][1:])
        return subprocess.run([program, *options, *arguments], capture_output=True).returncode == 0

    def start(self):
        need("redis-server")
        place = ("--port", self.redis.port, "--bind", "127.0.0.1")
        self.redis.launch([*self.services["redis"]["command"], *place], cwd=self.folder)
        eventually(lambda: self.is_healthy("redis", "-p", str(self.redis.port)))
        assert not self.is_healthy("server")
        with (self.folder / "server.txt").open("wb") as log:
            self.server.launch(self.command("server"), stderr=log, **self.options("server"))
        eventually(lambda: self.is_healthy("server"))
        for _ in range(self.services["worker"]["scale"]):
            worker = self.enter_context(subprocess.Popen(self.command("worker"), **self.options("worker")))
            self.callback(worker.kill)

    def start_proxy(self):
        """With a certificate of its own making. Returns what trusts that."""
        here = f"default_bind 127.0.0.1\nhttps_port {self.proxy.port}\nhttp_port {free_port()}"
        text = self.local((ROOT / "deploy" / "Caddyfile").read_text(encoding="utf-8"))
        text = text.replace("admin off", f"admin off\nlocal_certs\nskip_install_trust\n{here}")
        (self.folder / "Caddyfile").write_text(text, encoding="utf-8")
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        env = os.environ | homes | self.services["proxy"]["environment"]
        self.proxy.launch([need("caddy"), "run"], cwd=self.folder, env=env)
        eventually(lambda: list(self.folder.glob("caddy/certificates/**/*.crt")), "the certificate")
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")


def test_the_services_make_a_town_that_can_be_played_through_the_proxy(tmp_path, model):
    world = write_hamlet(tmp_path / "hamlet")
    dot_env = {"LLM_MODEL": "scripted", "EMBEDDING_MODEL": "words", "TOWNSFOLK_ADMIN_TOKEN": "secret"}
    dot_env |= {"TOWNSFOLK_WORLD": world, "TOWNSFOLK_DOMAIN": "town.example"}
    model.behave(talk_share=0)
    with Stack(tmp_path, compose(tmp_path, "proxy", **dot_env), model) as stack:
        stack.start()
        trust = stack.start_proxy()
        http = httpx2.Client(base_url=f"https://127.0.0.1:{stack.proxy.port}", verify=trust, trust_env=False)
        stack.enter_context(http)

        def ask(method, path, token="", **options):
            headers = {"Host": "town.example", "Authorization": f"Bearer {token or 'none'}"}
            named = {"sni_hostname": "town.example"}
            return http.request(method, path, headers=headers, extensions=named, timeout=PATIENCE, **options)

        def has_answered():
            with contextlib.suppress(httpx2.ConnectError):
                return ask("GET", "/healthz").is_success

        eventually(has_answered)
        assert ask("GET", "/metrics").status_code == 404
        assert ask("GET", "/api/admin/health").status_code == 401
        # In real time, Ada stays in the garden while the player walks there.
        assert ask("POST", "/api/admin/clock", "secret", json={"watching_speed": 1}).is_success
        eventually(lambda: ask("GET", "/healthz").json()["model"] == "ready")
        eventually(lambda: ask("GET", f"/api/residents/{ADA}").json()["memory_count"])

        line = socket.create_connection(("127.0.0.1", stack.proxy.port))
        town = SimpleNamespace(socket_url="wss://town.example/ws")
        with Visitor(town, sock=line, ssl=trust, origin="https://town.example") as player:
            player.join("Robin")
            player.walk(Maze(load_world(world)), ask("GET", f"/api/residents/{ADA}").json()["tile"], 1)
            assert reply(player, ADA, "Good morning.")
        assert "Robin joined" in (tmp_path / "server.txt").read_text(encoding="utf-8")
        stack.server.process.terminate()
        assert stack.server.process.wait(PATIENCE) == 0 or sys.platform == "win32"


@pytest.mark.skipif(not shutil.which("sh"), reason="The command is a shell's.")
def test_each_model_is_pulled_if_it_is_ollamas_and_ollama_lacks_it(tmp_path):
    stand_in = tmp_path / "ollama"
    stand_in.write_text('#!/bin/sh\n[ "$1" = pull ] && echo "$2" || [ "$2" = present ]\n', encoding="utf-8")
    stand_in.chmod(0o755)
    for settings, pulled in [
        (
            {"LLM_MODEL": "present", "LLM_MODELS": "Ada Hill=big:14b, child = hf:a/b,Ben=small"},
            "big:14b small",
        ),
        ({"LLM_MODEL": "absent:7b", "EMBEDDING_MODEL": "words"}, "absent:7b words"),
        ({"LLM_MODEL": "hosted", "LLM_BASE_URL": "https://models.example"}, ""),
    ]:
        service = compose(tmp_path, **settings)["pull"]
        command = [part.replace("$$", "$") for part in service["entrypoint"]]
        env = service["environment"] | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
        assert done.stdout.split() == pulled.split()
