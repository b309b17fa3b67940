"""One recorded run for all of the laboratory's tests, and the command to try on a copy of it."""

import contextlib
import logging
import os
import shutil
import signal
import sys
from dataclasses import dataclass

import pytest

from tests.study.village import write_village
from tests.support.processes import OUR_SETTINGS, Townsfolk
from townsfolk_server import cli
from townsfolk_server.runs.records import Records


@pytest.fixture(scope="session")
def village(tmp_path_factory):
    return write_village(tmp_path_factory.mktemp("world") / "village")


@pytest.fixture(scope="session")
def story_file(tmp_path_factory, village, shared_model):
    shared_model.reset()
    shared_model.behave(talk_share=1)
    with contextlib.closing(Townsfolk(tmp_path_factory.mktemp("story"), shared_model.env)) as townsfolk:
        span = ("--start", "09:00", "--hours", 4.5)
        townsfolk.run("simulate", "--world", village, "--run", "story", *span, "--redis", "none")
        return townsfolk.path_of("story")


@pytest.fixture(scope="session")
def story(story_file):
    with Records(story_file) as records:
        yield records


@dataclass
class Outcome:
    out: str
    err: str
    refusal: str


class Lab:
    """The command in this process, which spares each test the time that it takes to start."""

    def __init__(self, townsfolk, monkeypatch, capsys):
        self.townsfolk, self.home, self.path_of = townsfolk, townsfolk.home, townsfolk.path_of
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def attempt(self, *arguments, **env):
        with self._monkeypatch.context() as patch:
            for name in [name for name in os.environ if name.startswith(OUR_SETTINGS)]:
                patch.delenv(name)
            for name, value in (self.townsfolk.env | {"REDIS_URL": "none"} | env).items():
                patch.setenv(name, value)
            patch.chdir(self.home)
            patch.setattr(sys, "argv", ["townsfolk", *map(str, arguments)])
            patch.setattr(logging.root, "handlers", [])
            handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
            try:
                with pytest.raises(SystemExit) as ended:
                    cli.main()
            finally:
                for number, handler in handlers.items():
                    signal.signal(number, handler)
                for handler in logging.root.handlers:
                    handler.close()
        return Outcome(*self._capsys.readouterr(), str(ended.value.code or ""))

    def run(self, *arguments, **env):
        """What it printed."""
        outcome = self.attempt(*arguments, **env)
        assert not outcome.refusal, outcome
        return outcome.out

    def refusal(self, *arguments, **env):
        """The one line that it ended with."""
        refusal = self.attempt(*arguments, **env).refusal
        assert refusal and "\n" not in refusal and not refusal.isdigit(), refusal
        return refusal

    def records(self, run):
        return Records(self.path_of(run))


@pytest.fixture
def lab(story_file, townsfolk, model, monkeypatch, capsys):
    """Its home has a run called `story`."""
    model.behave(talk_share=1)
    townsfolk.path_of("story").parent.mkdir()
    shutil.copy(story_file, townsfolk.path_of("story"))
    return Lab(townsfolk, monkeypatch, capsys)
