"""No romantic or sexual words reach a child, come from one, or are said about one."""

from townsfolk_server.core.state import Body, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_worlds.decency import is_child, is_romantic, names_a_child


def is_one(town: Town, body: Body) -> bool:
    return isinstance(body, Resident) and is_child(town.sheets[body.name])


def forbids(town: Town, text: str, *people: Body) -> bool:
    """Whether `text` may not pass among these people and whoever they are talking with."""
    children = [sheet for sheet in town.world.residents if is_child(sheet)]
    if not children or not is_romantic(text):
        return False
    talks = [town.state.talks[body.talk] for body in people if body.talk]
    company = [*people, *(town.bodies[number] for talk in talks for number in talk.members)]
    return any(is_one(town, body) for body in company) or names_a_child(text, children)


def check(town: Town, text: str, *people: Body) -> None:
    """Raises `RefusedError` for words from outside the town."""
    if forbids(town, text, *people):
        raise RefusedError("unfit", "That cannot be said to a child, or about one.")
