"""Abilities at work: a seeded check, opposed by any ward, and what follows for target and witnesses."""

from random import Random

from townsfolk_server.core import mind_jobs, orders, senses, talks, walking
from townsfolk_server.core.state import Resident, Utterance
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.jobs import Attempt, Divulge, Feat, Percept, React, Say
from townsfolk_worlds.address import Address, arena_of, distance
from townsfolk_worlds.agenda import Block, block_at, overlay
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.lore import Ability
from townsfolk_worlds.sheet import BlockKind

RANGE = 10
DIE = 6
UNOPPOSED = 7
"""What skill and a throw must beat when nothing wards the target."""


def attempt(town: Town, actor: Resident, intent: Attempt, why: int) -> None:
    """Nothing happens unless the actor has the ability, is rested, and has the target at hand."""
    now, ability = town.state.time, town.world.lore.abilities.get(intent.ability)
    target = town.state.residents.get(intent.target)
    if (
        not (town.faculties_of(actor).abilities and ability and ability.aimed and target)
        or ability.name not in town.sheets[actor.name].abilities
        or actor.rested_at.get(ability.name, 0) > now
        or actor.asleep
        or actor.arena not in town.world.place
        or (target.asleep and not town.world.lore.effects[ability.effect].removes)
        or not any(target is near for near in town.around(actor, RANGE))
    ):
        return
    actor.rested_at[ability.name] = now + ability.rest * HOUR
    ward = _best_ward(town, actor, target, ability)
    dice = Random(f"{town.state.seed}:{actor.name}:{target.name}:{now:.0f}")
    thrown = _strength(town, actor, ability) + dice.randint(1, DIE)
    worked = thrown > (max(_strength(town, *ward) + dice.randint(1, DIE), UNOPPOSED) if ward else UNOPPOSED)

    for body in (actor, target):
        talks.leave(town, body)
    walking.halt(town, target)
    walking.walk_up_to(town, actor, target)
    doing = ability.doing.replace("{target}", target.name)
    end = "" if worked else ", and nothing comes of it"
    town.note("feat", actor, f"is {doing}{end}", target.name, source=intent.source, why=why)
    _show(town, actor, ability, target, worked)
    if ward and not worked and ward[1].doing:
        town.note("feat", ward[0], f"is {ward[1].doing.replace('{target}', actor.name)}", actor.name)
        _show(town, *ward, actor, True)
    minutes = ability.minutes if worked and town.world.lore.effects[ability.effect].reveals else 5
    _occupy(town, actor, doing, "✨", actor.arena, minutes, "reaction", why)
    if worked:
        _befall(town, actor, target, ability, why)


def _strength(town: Town, holder: Resident, ability: Ability) -> int:
    return town.sheets[holder.name].abilities[ability.name] + ability.power


def _best_ward(
    town: Town, actor: Resident, target: Resident, ability: Ability
) -> tuple[Resident, Ability] | None:
    """The target's own, or that of a bystander whose ward reaches so far."""
    wards = [
        (holder, ward)
        for holder in senses.residents_in(town, target.arena)
        if holder is not actor and not holder.asleep
        for ward in map(town.world.lore.abilities.__getitem__, town.sheets[holder.name].abilities)
        if ability.effect in ward.resists
        and (holder is target or (ward.reach and distance(holder.tile, target.tile) <= ward.reach))
    ]
    return max(wards, key=lambda pair: _strength(town, *pair), default=None)


def _show(town: Town, actor: Resident, ability: Ability, target: Resident, worked: bool) -> None:
    percept = Percept(
        time=town.state.time,
        kind="feat",
        subject=actor.name,
        text=ability.doing.replace("{target}", target.name),
        address=actor.arena,
        feat=Feat(ability=ability.name, target=target.name, worked=worked),
    )
    for witness in senses.residents_in(town, actor.arena):
        vision = town.sheets[witness.name].parameters.vision
        party = witness is actor or witness is target
        if not witness.asleep and (party or any(actor is near for near in town.around(witness, vision))):
            senses.sense(town, witness, percept)
            if not party:
                mind_jobs.want(town, witness, React(), 0)


def _occupy(
    town: Town, who: Resident, doing: str, emoji: str, at: Address, minutes: int, kind: BlockKind, why: int
) -> None:
    now = town.state.time
    block = Block(
        start=now,
        end=now + minutes * MINUTE,
        activity=doing,
        address=at,
        emoji=emoji,
        kind=kind,
        source="estimate",
        why=why,
    )
    who.agenda, who.next_at = overlay(who.agenda, block), now


def _befall(town: Town, actor: Resident, target: Resident, ability: Ability, why: int) -> None:
    effect, sheet = town.world.lore.effects[ability.effect], town.sheets[actor.name]
    if effect.removes:
        orders.send_away(town, target.name, f"was taken to {town.world.lore.prison}")
        return
    at = target.address if arena_of(target.address) == target.arena else target.arena
    if effect.leads_away:
        at = town.world.arenas_in[sheet.workplace][0].address if sheet.workplace else sheet.home
    kind: BlockKind = "sleep" if effect.sleeps else "reaction"
    _occupy(town, target, ability.suffering, effect.emoji, at, ability.minutes, kind, why)
    if effect.reveals:
        if running := town.state.jobs.get(target.background):
            mind_jobs.withdraw(town, running, again=True)
        mind_jobs.want(town, target, Divulge(to=actor.name, count=effect.reveals), -HOUR)


def blurt(town: Town, victim: Resident, to: str, said: Say, why: int) -> None:
    """Words drawn out by an ability, unless its effect is over. Its holder bends close enough to hear."""
    block = block_at(victim.agenda, town.state.time)
    holder, before = town.state.residents.get(to), len(town.out.events)
    if not (block and block.kind in ("sleep", "reaction")):
        return
    talks.say(town, Utterance(victim.id, said.text, source=said.source, why=why))
    if holder is None or holder.arena != victim.arena or len(town.out.events) == before:
        return
    if not any(holder is near for near in town.around(victim, talks.EARSHOT)):
        heard = Percept(
            time=town.state.time, kind="heard", subject=victim.name, text=said.text, address=victim.arena
        )
        senses.sense(town, holder, heard)
    mind_jobs.want(town, holder, React(), 2 * MINUTE)
