"""What a player does with things. Each input is checked against the present, and may raise `RefusedError`."""

from townsfolk_server.core import meetings, mind_jobs, players, senses
from townsfolk_server.core.deeds import things
from townsfolk_server.core.state import Player, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.protocol import Handling
from townsfolk_workers.contract.jobs import Greet
from townsfolk_worlds.errors import suggest
from townsfolk_worlds.files.values import fold


def thing_named(town: Town, words: str) -> str:
    kinds = things.goods_of(town).kinds
    name = next((known for known in kinds if fold(known) == fold(words)), None)
    if name is None:
        raise RefusedError("unknown", f'No thing is called "{words[:100]}". {suggest(words, kinds)}')
    return name


def handle(town: Town, player: Player, do: Handling, thing: str, to: str = "") -> None:
    name = thing_named(town, thing)
    if do == "give":
        _give(town, player, name, to)
    elif do == "take":
        things.take(town, player, name)
        for onlooker in senses.residents_in(town, player.arena):
            meetings.look_around(town, onlooker)
    elif do == "buy":
        things.buy(town, player, name)
    elif do == "drop":
        things.drop(town, player, name)
    else:
        things.use(town, player, name)
        meetings.stir(town, player)


def _give(town: Town, player: Player, name: str, to: str) -> None:
    """A resident who is free says thank you."""
    other = town.named(to)
    if other is None or other is player:
        raise RefusedError("unknown", f"There is nobody else called {to[:100]} in town.")
    if not (other.talk and other.talk == player.talk) and not players.in_range(town, player, other):
        raise RefusedError("far", f"{to} is too far away; walk closer.")
    things.give(town, player, other, name, donor=player.name)
    if isinstance(other, Resident) and town.thinking and other.talk in (0, player.talk):
        if (job := town.state.jobs.get(other.speech)) and isinstance(job.question, Greet):
            mind_jobs.withdraw(town, job)
        if not (other.speech or mind_jobs.is_awakening(town, other)):
            thanks = Greet(other=player.name, doing="visiting", player=True, gift=name)
            other.speech = mind_jobs.issue(town, other, thanks, town.state.time).id
