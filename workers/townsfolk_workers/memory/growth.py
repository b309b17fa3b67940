"""How a resident has changed from their sheet: the part of the mind log's fold that is not memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from townsfolk_workers.contract.entries import (
    Attempted,
    Dreamt,
    Ego,
    Entry,
    Goal,
    Learnt,
    Memory,
    Suspected,
    Swayed,
)
from townsfolk_worlds.calendar import day_of
from townsfolk_worlds.lore import Doctrine
from townsfolk_worlds.sheet import Sheet

DAYS_COUNTED = 6
"""Of an acquaintance. More add nothing to trust, and so a log need not keep every talk."""


@dataclass(frozen=True)
class Growth:
    """Never changed in place, so a fork of the mind shares it."""

    egos: tuple[Ego, ...] = ()
    goals: Mapping[str, Goal] = field(default_factory=dict)
    dreams: tuple[Dreamt, ...] = ()
    woke_at: int = 0
    """The length of the log after the last dream. Later memories are short-term."""
    facts: Mapping[str, Learnt] = field(default_factory=dict)
    mastery: Mapping[str, int] = field(default_factory=dict)
    sways: tuple[Swayed, ...] = ()
    suspicions: Mapping[str, Suspected] = field(default_factory=dict)
    attempts: Mapping[tuple[str, str], Attempted] = field(default_factory=dict)
    """The latest, by ability and target."""
    acquaintance: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """By person: on how many days they have talked, up to `DAYS_COUNTED`, and the last of those."""

    def after(self, entry: Entry, length: int) -> "Growth":
        match entry:
            case Memory(kind="chat"):
                days, last = self.acquaintance.get(entry.teller, (0, -1))
                today = day_of(entry.created)
                met = (days + (today != last), today) if days < DAYS_COUNTED else (days, last)
                return replace(self, acquaintance={**self.acquaintance, entry.teller: met})
            case Ego():
                return replace(self, egos=(*self.egos, entry))
            case Goal():
                return replace(self, goals={**self.goals, entry.text: entry})
            case Dreamt():
                return replace(self, dreams=(*self.dreams, entry), woke_at=length)
            case Learnt():
                mastery = {**self.mastery, entry.domain: entry.mastery}
                return replace(self, facts={**self.facts, entry.fact: entry}, mastery=mastery)
            case Swayed():
                return replace(self, sways=(*self.sways, entry))
            case Suspected():
                return replace(self, suspicions={**self.suspicions, entry.person: entry})
            case Attempted():
                return replace(self, attempts={**self.attempts, (entry.ability, entry.target): entry})
        return self

    def ego(self, sheet: Sheet) -> str:
        """Empty while the sheet's traits say it all."""
        return self.egos[-1].text if self.egos else sheet.ego

    def past(self, sheet: Sheet) -> str:
        return next((dream.past for dream in reversed(self.dreams) if dream.past), sheet.past)

    def all_goals(self, sheet: Sheet) -> list[Goal]:
        given = {text: Goal(text=text, source="routine") for text in sheet.goals}
        return list({**given, **self.goals}.values())

    def open_goals(self, sheet: Sheet) -> list[Goal]:
        return [goal for goal in self.all_goals(sheet) if goal.state == "open"]

    def concept(self, sheet: Sheet) -> str:
        """The ego, the chief goal and the past, as every prompt gives them."""
        goals = [f"I want to {goal.text}." for goal in self.open_goals(sheet)[:1]]
        return " ".join(filter(None, (self.ego(sheet), *goals, self.past(sheet))))

    def mastery_of(self, sheet: Sheet, domain: str) -> int:
        return self.mastery.get(domain, sheet.knowledge.get(domain, 0))

    def conviction(self, sheet: Sheet, doctrine: Doctrine) -> int:
        latest = (sway.conviction for sway in reversed(self.sways) if sway.doctrine == doctrine.name)
        return next(latest, sheet.convictions.get(doctrine.name, doctrine.conviction))
