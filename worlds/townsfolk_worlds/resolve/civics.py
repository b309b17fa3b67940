"""Checks a world's things and votes, and finds the places and people that they name."""

from collections.abc import Iterable
from typing import Any

from townsfolk_worlds.address import Address, arena_of
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.civic_spec import VoteSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.world_spec import WorldSpec
from townsfolk_worlds.goods import Goods, ItemKind, Placement, Supply
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.resolve.sheets import Roll
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.votes import Vote
from townsfolk_worlds.world import World

LONGEST_OPTION = 80


def read_civics(spec: WorldSpec, world: World, roll: Roll, cursor: Cursor) -> dict[str, Any]:
    """The fields of `World` that they fill."""
    votes = []
    for number, given in enumerate(spec.votes):
        start = _moment(given.start, world, cursor["votes"][number]["start"])
        if vote := read_vote(given, world, roll, start, cursor["votes"][number]):
            votes.append(vote.model_copy(update={"notice": start - given.notice * HOUR}))
    goods = _goods(spec, world, roll, cursor["things"])
    return {"goods": goods, "votes": tuple(votes), "rules": tuple(spec.rules)}


def _moment(text: str, world: World, cursor: Cursor) -> float:
    try:
        return parse_moment(text, world.calendar)
    except ValueError as error:
        cursor.report(str(error))
        return -1


def _rooms(names: Iterable[str], world: World, directory: Directory, cursor: Cursor) -> list[Address]:
    """A building stands for its best-furnished public room."""
    found = []
    for name in names:
        try:
            address = arena_of(directory.find(name))
        except ValueError as error:
            cursor.report(str(error))
            continue
        rooms = world.arenas_in.get(address, [world.place[address]])
        if rooms:
            found.append(
                max(rooms, key=lambda room: (room.public, len(world.things_in[room.address]))).address
            )
        else:
            cursor.report(f'"{name}" has no rooms. Give it one, or name another place.')
    return found


def _goods(spec: WorldSpec, world: World, roll: Roll, cursor: Cursor) -> Goods:
    if not spec.things:
        return Goods()
    kinds, directory, spelling = {}, Directory(world), {fold(name): name for name in spec.things}
    for name, given in spec.things.items():
        at = cursor[name]
        if spelling[fold(name)] != name:
            at.report(f'"{name}" and "{spelling[fold(name)]}" are the same name. Rename one.')
        if given.price and not spec.money:
            at["price"].report('This world has no money. Add "money: {name: coins}", or take the price out.')
        for part in given.made_from:
            if fold(part) not in spelling:
                at["made_from"].report(f'There is no thing called "{part}". {suggest(part, spec.things)}')
        owner = (roll.find(given.owner, at["owner"]) or "") if given.owner else ""
        lying = _rooms(given.lies_at, world, directory, at["lies_at"]) * given.count
        holders = filter(None, [roll.find(person, at["carried_by"]) for person in given.carried_by])
        kinds[name] = ItemKind(
            name=name,
            emoji=given.emoji,
            use=given.use,
            used_up=given.used_up,
            made_from=tuple(spelling.get(fold(part), part) for part in given.made_from),
            supplies=tuple(
                Supply(address=room, price=given.price)
                for room in _rooms(given.sold_at, world, directory, at["sold_at"])
            ),
            placed=(
                *(Placement(address=room, owner=owner) for room in lying),
                *(Placement(holder=holder, owner=holder) for holder in holders),
            ),
        )
    money = spec.money
    return Goods(kinds=kinds, currency=money.name if money else "", purse=money.each if money else 0)


def read_vote(spec: VoteSpec, world: World, roll: Roll, start: float, cursor: Cursor) -> Vote | None:
    """None if it has no place, or too few people left in a town that has been cut down."""
    rooms, end = _rooms([spec.place], world, Directory(world), cursor["place"]), start + spec.minutes * MINUTE
    if rooms and start >= 0 and not world.admits("", rooms[0], start, end):
        cursor["place"].report(
            f"{world.label(rooms[0])} is not open to all for the whole vote. Choose another place or time."
        )
    named = {fold(o): roll.find(o, cursor["options"]) if spec.role else o for o in spec.options}
    options = tuple(dict.fromkeys(filter(None, named.values())))
    if not spec.role and len(options) < 2:
        cursor["options"].report("A question needs at least two different options.")
    if any(len(option) > LONGEST_OPTION for option in options):
        cursor["options"].report(f"An option is limited to {LONGEST_OPTION} characters. Shorten it.")
    for option in spec.rules:
        if fold(option) not in named:
            cursor["rules"].report(f'"{option}" is not one of the options. {suggest(option, spec.options)}')
    voters = tuple(filter(None, [roll.find(name, cursor["voters"]) for name in spec.voters]))
    if not (rooms and options) or (spec.voters and not voters):
        return None
    return Vote(
        question=spec.question,
        options=options,
        address=rooms[0],
        notice=start,
        start=start,
        end=end,
        voters=voters,
        role=spec.role,
        rules={known: rule for name, rule in spec.rules.items() if (known := named.get(fold(name)))},
    )
