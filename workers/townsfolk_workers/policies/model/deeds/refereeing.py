"""The model rules on an attempt. It is shown the place and the world's rules, and no mind."""

from typing import Literal

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Referee, Ruling
from townsfolk_workers.models import answers
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.rules.language import activities
from townsfolk_workers.policies.rules.language.copying import has_name
from townsfolk_workers.thinking import Thinking

NONE, KEPT, ORDINARY = "none", "keeps it", "ordinary"
SORTS = [ORDINARY, "magic", "conjuring", "teleporting", "mind reading", "controlling others"]
Change = Literal["take", "drop", "use", "make"]
VERBS: dict[Change, str] = {"take": "picks up", "drop": "puts down", "use": "uses", "make": "makes"}


class Verdict(BaseModel):
    sort: str = ORDINARY
    thought: str = ""
    """Both come first, so that the model has weighed the attempt before it rules."""
    possible: bool
    seen: str = ""
    object: str = NONE
    state: str = ""
    thing: str = NONE


async def referee(thinking: Thinking, attempt: Referee) -> Ruling | None:
    world, changes = thinking.world, _changes(thinking, attempt)
    place = world.place.get(attempt.address)
    # Offered "none", a small model takes it even for a thing that is eaten.
    no_change = KEPT if any(has_name(attempt.text, name) for name in attempt.carrying) else NONE

    async def use(verdict: Verdict) -> Ruling:
        if not verdict.possible or verdict.sort in SORTS[1:]:
            return Ruling(works=False, reason=answers.prose(verdict.thought, 160))
        change, thing = changes.get(verdict.thing, ("", ""))
        state = answers.plain(verdict.state).rstrip(".") if verdict.state.strip() not in ("", NONE) else ""
        # A small model describes the change, and names no object.
        named = [name for name in attempt.objects if name.casefold() in attempt.text.casefold()]
        changed = verdict.object if verdict.object in attempt.objects else max(named, key=len, default="")
        return Ruling(
            works=True,
            doing=activities.doing(thinking, verdict.seen.removeprefix("They are ")),
            object=changed if state else "",
            state=state,
            change=change,
            thing=thing,
        )

    return await thinking.model.ask(
        "referee",
        Verdict,
        use,
        max_tokens=180,
        temperature=0.3,
        limits=Limits(
            options={"sort": SORTS, "object": [NONE, *attempt.objects], "thing": [no_change, *changes]},
            patterns={"seen": r'^They are [a-z][^"\\]+$' if world.in_english else ""},
            left_out=["object", "state"] * (not attempt.objects) + ["thing"] * (not changes),
        ),
        description=world.description,
        in_force=thinking.job.situation.in_force,
        place=world.label(attempt.address) if place else "the street",
        about=place.description if place else "",
        objects=[f"{name} ({state})" if state else name for name, state in attempt.objects.items()],
        attempt=attempt,
        changes=list(changes),
        no_change=no_change,
        sorts=SORTS,
    )


def _changes(thinking: Thinking, attempt: Referee) -> dict[str, tuple[Change, str]]:
    """All that could become of a thing here, by a few words for each."""
    goods = thinking.world.goods
    recipes = [k.name for k in goods.kinds.values() if k.made_from and {*k.made_from} <= {*attempt.carrying}]
    free = [name for name, price in goods.offered_at(attempt.address).items() if not price]
    possible: dict[Change, list[str]] = {
        "take": [*attempt.lying, *free],
        "drop": list(attempt.carrying),
        "use": list(attempt.carrying),
        "make": recipes,
    }
    return {f"{VERBS[change]} {name}": (change, name) for change, names in possible.items() for name in names}
