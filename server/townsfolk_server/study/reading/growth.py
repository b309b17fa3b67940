"""One resident's concept, dreams, knowledge, abilities, secrets and convictions."""

from typing import get_args

from townsfolk_server.growth_shapes import (
    AbilityShape,
    ConvictionShape,
    DomainShape,
    DreamShape,
    GoalShape,
    GrowthShape,
    Moment,
)
from townsfolk_workers.contract.entries import Change, Memory
from townsfolk_workers.contract.messages import Faculties
from townsfolk_workers.memory.growth import Growth
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.lore import Doctrine, Level, Lore, stance_at
from townsfolk_worlds.sheet import Sheet

LATEST_DREAMS = 7


def _moment(text: str, change: Change) -> Moment:
    return Moment(text=text, time=change.time or None, evidence=list(change.evidence))


def _recollection(memory: Memory) -> Moment:
    born_with = memory.origin == "known"
    return Moment(text=memory.text, time=None if born_with else memory.created, evidence=[memory.id])


def growth_of(sheet: Sheet, mind: Mind, lore: Lore, faculties: Faculties) -> GrowthShape:
    growth = mind.growth
    shape = GrowthShape(
        dreams=[
            DreamShape(text=dream.text, time=dream.time, kept=len(dream.memories))
            for dream in growth.dreams[: -LATEST_DREAMS - 1 : -1]
        ],
        dormant=len(mind.dormant),
        identity=sheet.identity,
        secrets=[_recollection(m) for m in mind.memories if m.secret and m.predicate == "hides"],
        beliefs=[_recollection(m) for m in mind.news if m.predicate == "believes"],
        suspicions=[_moment(f"{one.person}: {one.of}", one) for one in growth.suspicions.values()],
    )
    if faculties.concept and sheet.parameters.concept:
        shape.egos = [_moment(ego.text, ego) for ego in reversed(growth.egos)]
        shape.egos += [Moment(text=text) for text in [sheet.ego or sheet.traits] if text]
        shape.past = growth.past(sheet)
        shape.goals = [
            GoalShape(**dict(_moment(goal.text, goal)), state=goal.state, progress=goal.progress)
            for goal in growth.all_goals(sheet)
        ]
    if faculties.knowledge:
        shape.knowledge = _knowledge(sheet, mind, lore)
    if faculties.abilities:
        shape.abilities = [
            AbilityShape(name=name, level=level, skill=skill)
            for level in get_args(Level)
            for name, skill in sheet.abilities.items()
            if lore.abilities[name].level == level
        ]
    if faculties.dissent:
        shape.convictions = [_conviction(sheet, growth, doctrine) for doctrine in lore.doctrines.values()]
    return shape


def _knowledge(sheet: Sheet, mind: Mind, lore: Lore) -> list[DomainShape]:
    return [
        DomainShape(
            name=name,
            mastery=mastery,
            forbidden=domain.forbidden,
            facts=[
                _recollection(mind.memory(one.evidence[0])).model_copy(update={"text": one.fact})
                for one in mind.growth.facts.values()
                if one.domain == name
            ],
        )
        for name, domain in lore.domains.items()
        if (mastery := mind.growth.mastery_of(sheet, name))
    ]


def _conviction(sheet: Sheet, growth: Growth, doctrine: Doctrine) -> ConvictionShape:
    last = next((sway for sway in reversed(growth.sways) if sway.doctrine == doctrine.name), Change())
    conviction = growth.conviction(sheet, doctrine)
    return ConvictionShape(
        **dict(_moment(doctrine.text, last)), conviction=conviction, stance=stance_at(conviction)
    )
