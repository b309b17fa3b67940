"""A very small town for tests over real sockets. From 9 am, three residents weed beside its entrance."""

import contextlib
import itertools
import string

import yaml
from websockets.exceptions import ConnectionClosed

from tests.support.processes import ScriptedModel, Townsfolk, eventually
from tests.support.visitor import Visitor
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.runs.records import Records
from townsfolk_worlds.load import load_world
from townsfolk_worlds.maze import Maze

ADA, BEN, CORA, SLEEPER = "Ada Hill", "Ben Moss", "Cora Vane", "Dan Snow"
GARDEN = "Hamlet:Village Green:green:park garden"
MODERATOR, SITE = "moderator-token", "https://game.example"
ROOM = {"area": [0, 0, 7, 4], "furniture": ["bed", "bed", "bed", "refrigerator", "cooking area"]}
GREEN = {"area": [0, 0, 9, 6], "furniture": [{"kind": "park garden", "at": [2, 1]}]}
WORLD = {
    "name": "Hamlet",
    "calendar": {"first_day": "2025-05-05"},
    "size": [30, 20],
    "entrance": [13, 9],
    "ground": [{"kind": "road", "area": [0, 8, 30, 2]}],
    "places": {
        "Long House": {"at": [2, 2], "rooms": {"main room": ROOM}},
        "Snow House": {"at": [12, 2], "rooms": {"main room": ROOM | {"furniture": ["bed", "bed"]}}},
        "Village Green": {"at": [10, 11], "rooms": {"green": GREEN}},
    },
}
GARDENER = {
    "home": "Long House",
    "wakes": "6am",
    "meals": {"lunch": "none"},
    "routine": [{"do": "weeding", "at": "Village Green / park garden", "when": "8am-6pm"}],
}
RESIDENTS = [
    *(GARDENER | {"name": name} for name in (ADA, BEN, CORA)),
    {"name": SLEEPER, "home": "Snow House", "wakes": "4pm", "sleeps": "6am"},
]
NAMES = ("Guest" + "".join(pair) for pair in itertools.product(string.ascii_lowercase, repeat=2))


def write_hamlet(folder):
    (folder / "residents").mkdir(parents=True, exist_ok=True)
    (folder / "world.yaml").write_text(yaml.safe_dump(WORLD), encoding="utf-8")
    for number, resident in enumerate(RESIDENTS):
        (folder / "residents" / f"{number}.yaml").write_text(yaml.safe_dump(resident), encoding="utf-8")
    return folder


class Hamlet:
    """The town, served in real time. Nobody speaks unless spoken to."""

    def __init__(self, townsfolk, model, *arguments, run="hamlet", ready=True, **env):
        self.model, self.path, self._visitors = model, townsfolk.path_of(run), []
        self.folder = write_hamlet(townsfolk.home / "hamlet")
        self.maze = Maze(load_world(self.folder))
        model.behave(talk_share=0)
        options = ("--world", self.folder, "--run", run, "--start", "09:00", *arguments)
        self.town = townsfolk.serve(*options, ready=False, **env)
        self.get, self.admin = self.town.get, self.town.admin
        self.admin("clock", watching_speed=1)
        if ready:
            self.town.wait_for_model()
            self.settle()

    def settle(self):
        """Wait until every mind has been filled, and none has anything left to think."""

        def is_settled():
            health = self.admin("health")
            return health["costs"] and not health["queued"] + health["running"]

        eventually(is_settled, "the minds to settle")

    def watcher(self, **options):
        self._visitors.append(Visitor(self.town, **options))
        return self._visitors[-1]

    def player(self, name=None, beside=None, key="", **options):
        """A visitor who has joined, with the `name` and `key` that they were given."""
        visitor = self.watcher(**options)
        joined = visitor.join(name or next(NAMES), key=key)
        assert joined["t"] == "joined", joined
        visitor.name, visitor.key = joined["name"], joined["key"]
        visitor.own = {"X-Player-Key": visitor.key}
        visitor.until(lambda: visitor.body(visitor.name))
        if beside:
            visitor.walk(self.maze, self.get(f"/api/residents/{beside}")["tile"], short_by=1)
        return visitor

    def saved(self, sql, *values):
        """The rows of a query on the run file, once there are any."""
        with Records(self.path) as records:
            return eventually(lambda: records.query(sql, values), f"rows of {sql}")

    def hang_up(self):
        for visitor in self._visitors:
            with contextlib.suppress(ConnectionClosed):
                visitor.socket.close()
        self._visitors.clear()

    def tidy(self):
        """Undo what a test did to the door, the clock and the model, and send its players home."""
        self.hang_up()
        self.model.reset(talk_share=0)
        usual = HouseRules().model_dump()
        self.admin("door", open=True, password="", max_players=64, minds_hidden=False, **usual)
        for row in self.admin("clock", paused=False, watching_speed=1, playing_speed=1)["players"]:
            if row["present"] or row["banned"]:
                self.admin("player", name=row["name"], action="kick" if row["present"] else "unban")
        eventually(lambda: not self.admin("health")["viewers"], "everyone to go")


@contextlib.contextmanager
def served_hamlet(folder, *arguments, **env):
    """With a model of its own, for the tests of a module to share."""
    with ScriptedModel() as model, contextlib.closing(Townsfolk(folder, model.env)) as townsfolk:
        hamlet = Hamlet(townsfolk, model, *arguments, **env)
        yield hamlet
        hamlet.hang_up()
        log = hamlet.path.with_suffix(".log").read_text(encoding="utf-8")
        assert "Traceback" not in log + hamlet.town.output(), log


def from_address(address):
    """What a proxy on the server's machine adds for a visitor from elsewhere."""
    return {"additional_headers": {"X-Forwarded-For": address}}


def bearing(secret):
    return {"Authorization": f"Bearer {secret}"}


def refusal(visitor, t, **fields):
    """The code that a request is refused with."""
    visitor.send(t, **fields)
    return visitor.expect("refused")["code"]


def reply(visitor, resident, text):
    """Say something to a resident, and return the answer."""
    before = len(visitor.lines(resident))
    visitor.send("say", text=text, to=resident)
    return visitor.until(lambda: visitor.lines(resident)[before:])[0]["text"]
