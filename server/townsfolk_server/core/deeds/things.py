"""Things are conserved: each is in one bag or one room, and every change is a recorded `Transfer`.

What a player cannot do raises `RefusedError`, with words that would also do for a resident.
"""

from collections.abc import Callable, Iterable
from random import Random

from townsfolk_server.core import mind_jobs, senses
from townsfolk_server.core.deeds.records import Cause, Transfer
from townsfolk_server.core.state import Body, Player, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_workers.contract.deeds import Deed, Item
from townsfolk_workers.contract.jobs import React
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.goods import BAG, Goods, Placement, one

ROOM = 40
"""No more things can be put down in one."""
EATEN_AFTER = 20 * MINUTE
NO_GOODS = Goods()


def goods_of(town: Town) -> Goods:
    return town.world.goods if town.faculties.things else NO_GOODS


def stock(town: Town) -> None:
    """Lay out a new town's things."""
    for kind in goods_of(town).kinds.values():
        _lay_out(town, kind.name, kind.placed)


def _lay_out(town: Town, name: str, placements: Iterable[Placement]) -> None:
    """The things of someone who does not live in the town are left out."""
    for placed in placements:
        holder = town.named(placed.holder)
        if holder or placed.address:
            item = _create(town, name, placed.owner if town.named(placed.owner) else "")
            _move(town, item, "placed", None, holder or placed.address)


def restock(town: Town, before: Goods, renamed: Callable[[Address], Address]) -> list[str]:
    """After a move to an edited world. Returns a sentence for each kind of thing that no longer fits."""
    state, kinds, notes = town.state, town.world.goods.kinds, []
    bodies = (*state.residents.values(), *state.players.values(), *state.absent.values())
    holders: list[tuple[Body | Address, tuple[Item, ...]]] = [(body, body.items) for body in bodies]
    for holder, items in (*holders, *state.lying.items()):
        for item in items:
            if item.name not in kinds:
                _move(town, item, "removed", holder, None)
                notes.append(f"The world no longer has such a thing as {one(item.name)}; each is removed.")
            elif isinstance(holder, str) and holder not in town.world.place:
                home = town.sheets[item.owner].home if item.owner in state.residents else None
                _move(town, item, "placed" if home else "removed", holder, home)
                fate = f"goes to {item.owner}'s home" if home else "is removed with it"
                notes.append(f"The {item.name} that lay in {town.world.label(holder)} {fate}.")
    state.lying = {room: items for room, items in state.lying.items() if room in town.world.place}
    for kind in goods_of(town).kinds.values():
        old = before.kinds[kind.name].placed if kind.name in before.kinds else ()
        had = [placed.model_copy(update={"address": renamed(placed.address)}) for placed in old]
        # One that the files now put elsewhere is the same thing, and stays wherever life has taken it.
        _lay_out(
            town, kind.name, [p for p in kind.placed if p not in had][: max(len(kind.placed) - len(had), 0)]
        )
    return list(dict.fromkeys(notes))


def top_up(town: Town, body: Body) -> None:
    body.money = max(body.money, goods_of(town).purse)


def _create(town: Town, name: str, owner: str) -> Item:
    town.state.last_item += 1
    return Item(id=town.state.last_item, name=name, owner=owner)


def _move(
    town: Town,
    item: Item,
    cause: Cause,
    source: Body | Address | None,
    target: Body | Address | None,
    *,
    price: int = 0,
    why: int | None = None,
) -> None:
    """The only way in which a thing comes, goes or changes hands."""
    lying, item = town.state.lying, item.model_copy(update={"since": town.state.time})
    if isinstance(source, Body):
        source.items = tuple(other for other in source.items if other.id != item.id)
    elif source:
        lying[source] = tuple(other for other in lying[source] if other.id != item.id)
    if isinstance(target, Body):
        target.items = (*target.items, item)
    elif target:
        lying[target] = (*lying.get(target, ()), item)
    giver, taker = (side.name if isinstance(side, Body) else "" for side in (source, target))
    where = target or source or ""
    town.out.bodies |= {side.id for side in (source, target) if isinstance(side, Body)}
    town.out.deeds.append(
        Transfer(
            cause=cause,
            item=item.id,
            thing=item.name,
            giver=giver,
            taker=taker,
            owner=item.owner,
            address=where.arena if isinstance(where, Body) else where,
            price=price,
            why=why,
        )
    )


def carried(body: Body, name: str) -> Item | None:
    return next((item for item in body.items if item.name == name), None)


def _held(body: Body, name: str) -> Item:
    if item := carried(body, name):
        return item
    raise RefusedError("not_carried", f"{body.name} does not have {one(name[:100])}.")


def _check_room(town: Town, body: Body) -> None:
    if isinstance(body, Resident) and not town.faculties_of(body).things:
        raise RefusedError("bag_full", f"{body.name} carries nothing.")
    if len(body.items) >= BAG:
        raise RefusedError("bag_full", f"{body.name} cannot carry any more.")


def take(town: Town, body: Body, name: str, *, honest: bool = False, why: int | None = None) -> int:
    """Pick one up, or else buy one. The `honest` leave what is another's. Returns what it cost."""
    lying = [item for item in town.state.lying.get(body.arena, ()) if item.name == name]
    item = next((item for item in lying if item.owner in ("", body.name)), None)
    if item is None and (honest or not lying):
        return buy(town, body, name, why=why)
    _check_room(town, body)
    if item:
        _move(town, item, "taken", body.arena, body, why=why)
        town.note("thing", body, f"picks up {one(name)}", why=why)
        return 0
    item, whose = lying[0], f"{lying[0].owner}'s {name}"
    _move(town, item, "stolen", body.arena, body, why=why)
    town.note("thing", body, f"takes {whose}", item.owner, why=why)
    text = f"{body.name} took {whose} from {town.world.label(body.arena)}."
    senses.witness(town, body, text, Deed(kind="theft", thing=name, owner=item.owner))
    return 0


def buy(town: Town, body: Body, name: str, *, why: int | None = None, quietly: bool = False) -> int:
    """Those who work at a place pay nothing there. Returns what it cost."""
    goods, place = goods_of(town), town.world.place.get(body.arena)
    price = goods.offered_at(body.arena).get(name)
    if price is None or place is None:
        raise RefusedError("not_here", f"There is no {name[:100]} to be had here.")
    if not town.world.admits(body.name, body.arena, town.state.time):
        raise RefusedError("shut", f"{town.world.label(body.arena)} is closed.")
    price *= body.name not in place.owners
    if price > body.money:
        raise RefusedError("money", f"It costs {price}, and {body.name} has only {body.money}.")
    _check_room(town, body)
    body.money -= price
    _move(town, _create(town, name, body.name), "bought", None, body, price=price, why=why)
    if not quietly:
        town.note("thing", body, f"{'buys' if price else 'gets'} {one(name)}", why=why)
    return price


def drop(town: Town, body: Body, name: str, *, why: int | None = None) -> None:
    item = _held(body, name)
    if body.arena not in town.world.place or len(town.state.lying.get(body.arena, ())) >= ROOM:
        raise RefusedError("no_room", "There is nowhere to put it down here.")
    _move(town, item, "dropped", body, body.arena, why=why)
    town.note("thing", body, f"puts down {one(name)}", why=why)


def leave_behind(town: Town, resident: Resident) -> None:
    """Someone who goes for good leaves their things at home."""
    for item in resident.items:
        _move(town, item, "dropped", resident, town.sheets[resident.name].home)


def check_gift(town: Town, giver: Body, taker: Body, name: str) -> Item:
    item = _held(giver, name)
    if isinstance(taker, Resident) and taker.asleep:
        raise RefusedError("asleep", f"{taker.name} is asleep.")
    _check_room(town, taker)
    return item


def give(town: Town, giver: Body, taker: Body, name: str, *, donor: str, why: int | None = None) -> None:
    """It becomes the taker's if it was the giver's or the `donor`'s. With no donor, it is only lent."""
    item = check_gift(town, giver, taker, name)
    if donor and item.owner in (giver.name, donor):
        item = item.model_copy(update={"owner": taker.name})
    _move(town, item, "given", giver, taker, why=why)
    town.note("thing", giver, f"gives {taker.name} {one(name)}", taker.name, why=why)
    if isinstance(taker, Resident) and donor not in ("", taker.name):
        by = "" if donor == giver.name else f", by way of {giver.name}"
        senses.tell(town, taker, donor, f"{donor} gave me {one(name)}{by}.", Deed(kind="gift", thing=name))
        mind_jobs.want(town, taker, React(), 5 * MINUTE)


def use(town: Town, body: Body, name: str, *, why: int | None = None) -> None:
    item, kind = _held(body, name), town.world.goods.kinds[name]
    doing = kind.use or f"using {one(name)}"
    if kind.used_up:
        _move(town, item, "used up", body, None, why=why)
    if isinstance(body, Player):
        body.action, body.emoji = doing, kind.emoji
        town.touch(body)
    town.note("thing", body, f"is {doing}", why=why)


def make(town: Town, body: Body, name: str, *, why: int | None = None) -> None:
    """Only by one of the world's recipes, and from what is carried."""
    kind = goods_of(town).kinds.get(name)
    if kind is None or not kind.made_from:
        raise RefusedError("not_here", f"Nobody here knows how to make {one(name[:100])}.")
    names = [item.name for item in body.items]
    if any(names.count(part) < kind.made_from.count(part) for part in kind.made_from):
        raise RefusedError("not_carried", f"That takes {' and '.join(map(one, kind.made_from))}.")
    for part in kind.made_from:
        _move(town, _held(body, part), "used up", body, None, why=why)
    _move(town, _create(town, name, body.name), "made", None, body, why=why)
    town.note("thing", body, f"makes {one(name)}", why=why)


def order_meal(town: Town, resident: Resident, meal: Block) -> None:
    """Whoever eats out buys something to eat or drink, once, if they can."""
    goods = goods_of(town)
    fare = [name for name in goods.offered_at(resident.arena) if goods.kinds[name].used_up]
    if not fare or resident.ordered == meal.end:
        return
    resident.ordered = meal.end
    try:
        buy(
            town, resident, Random(f"{town.state.seed}:{resident.name}:{meal.end}").choice(fare), quietly=True
        )
    except RefusedError:
        return


def consume(town: Town, resident: Resident) -> None:
    """Once a game minute: a resident's own food and drink does not last.

    It is kept through a talk, in which they may be promising it to someone.
    """
    for item in resident.items if not (resident.task or resident.talk or resident.asleep) else ():
        due = item.since + EATEN_AFTER <= town.state.time and item.owner == resident.name
        if due and town.world.goods.kinds[item.name].used_up:
            _move(town, item, "used up", resident, None)
