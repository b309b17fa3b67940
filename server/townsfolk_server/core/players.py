"""What players do. Each input is checked against the present, and raises `RefusedError` if it fails."""

from townsfolk_server.core import addressing, children, meetings, mind_jobs, promises, senses, talks, walking
from townsfolk_server.core.deeds import things
from townsfolk_server.core.state import Body, Player, Resident, Utterance
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.protocol import STEPS_PER_SECOND, TALK_RANGE, USE_RANGE
from townsfolk_worlds.address import Address, Tile, arena_of, name_of
from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.places import Facing
from townsfolk_worlds.sheet import Look

BURST = 5
"""Steps that may arrive at once, since a network bunches them."""


def enter(town: Town, name: str, look: Look) -> Player:
    """Bring a player in: where they were if they have been here before, else at the entrance."""
    state = town.state
    if name in state.players:
        return state.players[name]
    player = state.absent.pop(name, None)
    if player is None:
        state.last_body += 1
        taken = {other.tile for other in state.players.values()}
        tile = next((s for s in town.maze.spots(town.world.name) if s not in taken), town.world.entrance)
        player = Player(
            id=state.last_body,
            name=name,
            look=look,
            tile=tile,
            arena=town.maze.arena_at(tile),
            steps_from=-BURST,
        )
        things.top_up(town, player)
    player.look, player.address = look if look != Look() else player.look, player.arena
    state.players[name] = player
    town.admit(player)
    town.note("join", player, "")
    meetings.stir(town, player)
    return player


def leave(town: Town, player: Player) -> None:
    talks.leave(town, player)
    town.note("leave", player, "")
    _stand_up(town, player)
    town.dismiss(player)
    town.state.absent[player.name] = town.state.players.pop(player.name)


def step(town: Town, player: Player, facing: Facing) -> None:
    """Take one step, unless a wall is in the way or it comes too soon."""
    real, (dx, dy) = town.state.real, walking.HEADINGS[facing]
    tile = player.tile[0] + dx, player.tile[1] + dy
    player.facing = facing
    town.touch(player)
    unspent = max(player.steps_from, real - BURST / STEPS_PER_SECOND) + 1 / STEPS_PER_SECOND
    if unspent > real + 1e-6 or not town.maze.walkable(tile):
        return
    player.steps_from = unspent
    _stand_up(town, player)
    entered = town.place(player, tile)
    player.address = player.arena
    talks.drift(town, player)
    if entered or sum(tile) % 3 == 0:
        meetings.stir(town, player)


def _stand_up(town: Town, player: Player) -> None:
    town.use(player, "")
    player.action, player.emoji, player.pose = "", "", "stand"


def _within(a: Tile, b: Tile, reach: int) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= reach


def in_range(town: Town, player: Player, other: Body) -> bool:
    """Near, and not through a wall."""
    if not _within(player.tile, other.tile, TALK_RANGE):
        return False
    return (
        player.arena == other.arena
        or len(town.maze.path(player.tile, other.tile) or range(99)) <= TALK_RANGE + 2
    )


def approach(town: Town, player: Player, name: str) -> Body:
    """Get someone's attention, or join their conversation."""
    other = town.named(name)
    if other is None or other is player:
        raise RefusedError("unknown", f"There is nobody else called {name} in town.")
    if other.talk and other.talk == player.talk:
        return other
    children.check(town, player.name, other)
    if not in_range(town, player, other):
        raise RefusedError("far", f"{name} is too far away to hear you; walk closer.")
    if isinstance(other, Resident):
        if other.asleep:
            raise RefusedError("asleep", f"{name} is asleep.")
        if promise := promises.hurrying(town, other):
            raise RefusedError("hurrying", f"{name} is hurrying to {promise.what}.")
        if not town.thinking:
            raise RefusedError("no_model", f"{name} cannot talk until the model is ready.")
        if not other.talk and not other.waiting and not meetings.is_available(town, other):
            raise RefusedError("busy", f"{name} has no time just now.")
    if talks.is_full(town, other.talk or player.talk):
        raise RefusedError("crowded", "Too many are in that conversation already.")
    talks.bring_together(town, player, other)
    walking.turn_to(town, player, other)
    if isinstance(other, Resident) and mind_jobs.is_awakening(town, other):
        # Asked for again, it counts as a job that a player waits for.
        mind_jobs.withdraw(town, town.state.jobs[other.background], again=True)
        mind_jobs.send_next(town, other)
    return other


def say(town: Town, player: Player, text: str, to: str = "") -> None:
    """Speak to someone: `to`, or whom the line calls, or one's company, or whoever is nearest, or the air."""
    to = to or _hearer_of(town, player, text)
    company = talks.company_of(town, player)
    if not town.thinking and company and all(isinstance(body, Resident) for body in company):
        raise RefusedError("no_model", "Nobody can answer until the model is ready.")
    children.check(town, text, player, *filter(None, [town.named(to)]))
    talks.say(town, Utterance(player.id, text), approach(town, player, to) if to else None)


def _hearer_of(town: Town, player: Player, text: str) -> str:
    """Empty for the player's company, or for nobody. A sleeper is chosen so that the player is told so."""
    near = town.around(player, TALK_RANGE)
    company = talks.company_of(town, player)
    called = addressing.called(text, [*company, *near])
    if called or player.talk:
        return called.name if called and called not in company else ""
    near.sort(key=lambda body: isinstance(body, Resident) and body.asleep)
    return near[0].name if near else ""


def use(town: Town, player: Player, address: Address, state: str | None) -> None:
    thing = town.world.thing.get(address)
    if thing is None:
        raise RefusedError("unknown", "There is no such object.")
    pieces = town.world.pieces_of.get(address, ())
    tiles = [(p.x + dx, p.y + dy) for p in pieces for dx in range(p.width) for dy in range(p.height)]
    if player.arena != arena_of(address) or not any(
        _within(player.tile, t, USE_RANGE) for t in (*thing.spots, *tiles)
    ):
        raise RefusedError("far", f"The {name_of(address)} is out of reach; walk closer.")
    if state is not None:
        town.note("use", player, f"left the {name_of(address)} {state or 'as it should be'}")
        senses.mark(town, address, state)
        return
    player.action, player.address = f"using the {name_of(address)}", address
    player.emoji = emoji_for(f"{thing.kind} {thing.description}")
    player.pose = thing.pose if player.tile in thing.spots else "stand"
    town.use(player, address)
    town.touch(player)
    town.note("use", player, f"used the {name_of(address)}")
    meetings.stir(town, player)
