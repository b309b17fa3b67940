"""Checks a world's lore, and what each resident's file takes from it."""

from collections.abc import Collection, Mapping
from typing import Any, get_args

from townsfolk_worlds.address import arena_of
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.lore_spec import LoreSpec
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.lore import (
    READY_MADE_EFFECTS,
    UNAIMED,
    Ability,
    Doctrine,
    Domain,
    Effect,
    Fact,
    LearningSpot,
    Level,
    Lore,
    Offence,
)
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.world import World

_LEVELS = get_args(Level)


def _named(name: str, names: Collection[str], what: str, cursor: Cursor) -> str:
    """The name as the lore spells it, or nothing."""
    found = next((known for known in names if fold(known) == fold(name)), "")
    if name and not found:
        cursor.report(f'The lore has no {what} called "{name}". {suggest(name, names)}')
    return found


def read_lore(spec: LoreSpec, world: World, cursor: Cursor) -> Lore:
    own = {fold(name): Effect(**one.model_dump()) for name, one in spec.effects.items()}
    for name in own.keys() & UNAIMED:
        cursor["effects"][name].report(f'"{name}" already means something. Give the effect another name.')
    effects = READY_MADE_EFFECTS | own
    return Lore(
        effects=effects,
        common_sense=tuple(spec.common_sense),
        domains={name: _domain(spec, name, cursor["domains"][name]) for name in spec.domains},
        founts=_founts(spec, world, cursor["founts"]),
        abilities={name: _ability(spec, name, effects, cursor["abilities"][name]) for name in spec.abilities},
        doctrines={name: Doctrine(name=name, **one.model_dump()) for name, one in spec.doctrines.items()},
        offences={name: Offence(name=name, **one.model_dump()) for name, one in spec.offences.items()},
        prison=spec.prison,
    )


def _domain(spec: LoreSpec, name: str, cursor: Cursor) -> Domain:
    given = spec.domains[name]
    facts = [
        Fact(
            text=fact.text,
            level=fact.level,
            against=_named(fact.against, spec.doctrines, "doctrine", cursor["facts"][n]),
        )
        for n, fact in enumerate(given.facts)
    ]
    return Domain(
        name=name, facts=tuple(facts), kinds=tuple(map(fold, given.kinds)), forbidden=given.forbidden
    )


def _founts(spec: LoreSpec, world: World, cursor: Cursor) -> tuple[LearningSpot, ...]:
    founts, directory = [], Directory(world) if spec.founts else None
    for n, given in enumerate(spec.founts):
        try:
            assert directory
            address = directory.find(given.at)
        except ValueError as error:
            cursor[n]["at"].report(str(error))
            continue
        if arena_of(address) not in world.things_in:
            address = next((room.address for room in world.arenas_in.get(address, ())), address)
        if not given.domain and not given.says:
            cursor[n].report(f'Nothing can be learnt at "{given.at}". Give it a "domain" or "says".')
        spot = LearningSpot(
            address=address,
            way=given.way,
            domain=_named(given.domain, spec.domains, "domain", cursor[n]["domain"]),
            up_to=given.up_to,
            says=tuple(given.says),
            needs=_named(given.needs, spec.abilities, "ability", cursor[n]["needs"]),
        )
        founts.append(spot)
    return tuple(founts)


def _ability(spec: LoreSpec, name: str, effects: Mapping[str, Effect], cursor: Cursor) -> Ability:
    given = spec.abilities[name]
    needs = [found for need in given.needs if (found := _named(need, spec.abilities, "ability", cursor))]
    for need in needs:
        if _LEVELS.index(spec.abilities[need].level) > _LEVELS.index(given.level):
            cursor["needs"].report(f'"{name}" cannot need "{need}", which is of a higher level.')
    effect = _named(given.effect, [*UNAIMED, *effects], "effect", cursor["effect"]) or "none"
    removes = effect in effects and effects[effect].removes
    if removes and not spec.prison:
        cursor["effect"].report(f'"{name}" has nowhere to take anyone. Name a "prison" in the lore.')
    ability = Ability(
        name=name,
        **given.model_dump(exclude={"needs", "against", "objects", "effect", "resists"}),
        effect=effect,
        resists=tuple(
            _named(one, [*UNAIMED, *effects], "effect", cursor["resists"]) for one in given.resists
        ),
        needs=tuple(needs),
        against=_named(given.against, spec.doctrines, "doctrine", cursor["against"]),
        objects=tuple(map(fold, given.objects)),
    )
    if ability.aimed and not (ability.doing and (ability.suffering or removes)):
        cursor.report(f'Say how "{name}" looks: give it "doing" and "suffering".')
    return ability


def endowment(spec: ResidentSpec, lore: Lore, cursor: Cursor) -> dict[str, Any]:
    """The fields of a sheet that draw on the lore."""

    def respelt(field: str, names: Mapping[str, object], what: str) -> dict[str, int]:
        given: dict[str, int] = getattr(spec, field)
        found = {_named(name, names, what, cursor[field][name]): value for name, value in given.items()}
        return {name: value for name, value in found.items() if name}

    kind = fold(spec.kind or spec.occupation)
    knowledge = respelt("knowledge", lore.domains, "domain")
    for name in knowledge:
        if (kinds := lore.domains[name].kinds) and kind not in kinds:
            cursor["knowledge"][name].report(
                f'Only these kinds can learn "{name}": {", ".join(kinds)}. Change {spec.name}\'s "kind".'
            )
    basic = {name: 5 for name, ability in lore.abilities.items() if ability.level == "basic"}
    abilities = basic | respelt("abilities", lore.abilities, "ability")
    for name in abilities:
        for need in lore.abilities[name].needs:
            if need not in abilities:
                cursor["abilities"][name].report(f'"{name}" needs "{need}". Give {spec.name} that too.')
    return {
        "kind": kind,
        "knowledge": knowledge,
        "abilities": abilities,
        "convictions": respelt("convictions", lore.doctrines, "doctrine"),
    }
