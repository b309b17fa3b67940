"""Dream: fold the day into long-term memory, rewrite the past, weigh the goals, and perhaps revise the ego.

Secrets are kept but never dreamt on, since what comes of a dream stands in every prompt.
"""

import re
from dataclasses import dataclass, field

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Dreamt, Ego, Memory
from townsfolk_workers.contract.jobs import Dream
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import aspire, believe, forget
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY

SHOWN = 8
BRIEF = 60
"""The most letters of an ego, a goal or a past: every prompt pays for them."""
LOOSE = 100
"""The same for a small model, which cannot count words."""
EGO_RESTS = 3 * DAY
"""The least time between two changes of the ego."""
STIRRING = 6
"""The importance of a memory that could change the ego or give rise to a belief."""
GROUNDED = 0.25
TURNS = ("when suddenly", "but", "and", "while")
DID = re.compile(r"I was (\w+ing\b.*) at ")
CLAUSE = re.compile(r"[,;，；—]| (?:and|but|because|which|so|while|as|when|who|with) ")


class Night(BaseModel):
    dream: str
    day: str = ""
    past: str
    goals: dict[str, aspire.Verdict] = {}
    new_goal: str = ""


class StirredNight(Night):
    ego: str = ""
    because: list[int] = []


class WonderingNight(StirredNight):
    belief: str = ""


@dataclass
class Outcome:
    dream: str = ""
    day: str = ""
    past: str = ""
    verdicts: dict[str, aspire.Verdict] = field(default_factory=dict)
    """By goal. Where there is none, the estimate stands."""
    new_goal: str = ""
    ego: str = ""
    belief: str = ""
    causes: list[Memory] = field(default_factory=list)


async def dream(thinking: Thinking, question: Dream) -> None:
    day = forget.short_term(thinking)
    if not forget.forgets(thinking) or not day:
        return
    kept = forget.sift(thinking, day)
    shown = [m for m in kept if not m.secret and m.predicate != "plans the day"]
    shown = sorted(shown, key=lambda memory: -thinking.mind.importance(memory))[:SHOWN]
    night = Outcome()
    if shown:
        dreaming = _by_model(thinking, shown) if thinking.capable else _in_words(thinking, shown, day)
        night = await dreaming or night
    if summary := night.day or night.past:
        text = f"Looking back on {thinking.world.calendar.day_name(question.day * DAY)}: {summary}"
        triple = (thinking.name, "looks back on", summary)
        await thinking.infer(text, triple, shown, importance=6, expires=None, source="model")
    for goal in aspire.held(thinking):
        evidence = await aspire.bearing_on(thinking, goal, [m for m in day if not m.secret])
        verdict = night.verdicts.get(goal.text)
        estimated = aspire.estimate(thinking, goal, evidence)
        aspire.settle(thinking, goal, verdict or estimated, evidence, "model" if verdict else "estimate")
    if night.new_goal and thinking.has_concept:
        aspire.adopt(thinking, night.new_goal, shown[:2])
    if night.ego and night.ego != thinking.mind.growth.ego(thinking.sheet):
        thinking.record(Ego(text=night.ego, time=thinking.now, evidence=tuple(m.id for m in night.causes)))
    if night.belief:
        await believe.conceive(thinking, night.belief, night.causes or shown[:2])
    forget.consolidate(thinking, day, kept)
    numbers = tuple(memory.id for memory in kept)
    thinking.record(Dreamt(text=night.dream, past=night.past, time=thinking.now, memories=numbers))


def _stirring(thinking: Thinking, shown: list[Memory]) -> list[Memory]:
    return [memory for memory in shown if thinking.mind.importance(memory) >= STIRRING]


def _ego_may_change(thinking: Thinking, shown: list[Memory]) -> bool:
    """One day does not make a new person, so the first night never does."""
    growth = thinking.mind.growth
    rested = not growth.egos or thinking.now - growth.egos[-1].time >= EGO_RESTS
    return thinking.has_concept and bool(growth.dreams) and rested and bool(_stirring(thinking, shown))


def _wonders(thinking: Thinking, shown: list[Memory]) -> bool:
    return bool(_stirring(thinking, shown)) and believe.is_open_to_one(thinking)


def brief(text: str, limit: int = BRIEF, *, cut: bool = False) -> str:
    """The first sentence, shortened at the end of a clause if it is too long or was cut off."""
    sentence = answers.sentences(answers.plain(text).strip(answers.QUOTES + " "))[0]
    if len(sentence) > limit or (cut and not sentence.endswith(answers.ENDINGS)):
        ends = [found.start() for found in CLAUSE.finditer(sentence) if 20 <= found.start() < limit]
        if not ends:
            raise UnusableError("too long")
        sentence = sentence[: ends[-1]]
    return answers.prose(sentence)


def _as_goal(text: str) -> str:
    return re.sub(r"^(?:I want )?to ", "", text, flags=re.IGNORECASE).rstrip(".。")


async def _by_model(thinking: Thinking, shown: list[Memory]) -> Outcome | None:
    goals = {str(number): goal.text for number, goal in enumerate(aspire.held(thinking), 1)}
    stirred, wonders = _ego_may_change(thinking, shown), _wonders(thinking, shown)

    def optional(text: str, limit: int = BRIEF) -> str:
        try:
            return brief(text, limit) if len(text.strip()) > 5 else ""
        except UnusableError:
            return ""

    async def use(answer: Night) -> Outcome:
        night = Outcome(
            dream=answers.prose(answer.dream),
            day=optional(answer.day, 240),
            past=optional(answer.past),
            verdicts={goals[n]: verdict for n, verdict in answer.goals.items() if n in goals},
            new_goal=_as_goal(optional(answer.new_goal)),
        )
        if isinstance(answer, StirredNight):
            night.causes = [shown[n - 1] for n in dict.fromkeys(answer.because) if 0 < n <= len(shown)]
            night.ego = optional(answer.ego) if stirred and night.causes else ""
        if isinstance(answer, WonderingNight):
            night.belief = optional(answer.belief, 140)
        return night

    return await thinking.ask(
        "dream",
        WonderingNight if wonders else StirredNight if stirred else Night,
        use,
        max_tokens=320,
        limits=Limits(
            keys={"goals": list(goals)},
            options={"because": range(1, len(shown) + 1)},
            counts={"because": (0, 3)},
        ),
        memories=shown,
        goals=[f'"{number}": {text}' for number, text in goals.items()],
        stirred=stirred,
        wonders=wonders,
    )


def _occupation(thinking: Thinking, day: list[Memory]) -> str:
    """The weightiest thing that the resident did, as in "writing a poem"; or nothing."""
    done = [(m, found[1]) for m in day if m.subject == thinking.name and (found := DID.match(m.text))]
    return max(done, key=lambda pair: thinking.mind.importance(pair[0]))[1] if done else ""


def _company(thinking: Thinking, text: str) -> str:
    """The first name of someone whom the text names; or nothing."""
    others = (sheet for sheet in thinking.world.residents if sheet.name != thinking.name)
    named = [(at, s.first_name) for s in others if (at := text.find(s.name)) >= 0]
    return min(named)[1] if named else ""


async def _in_words(thinking: Thinking, shown: list[Memory], day: list[Memory]) -> Outcome:
    """Two sentences, and on some nights a third. Which it is to be is decided by estimate.

    Left to itself a small model dreams of forests and feels overwhelmed, whatever the day held. So the
    first two sentences are begun for it, with something that did happen.
    """
    thinking.decided("dream", "estimate")
    matter = [memory for memory in shown if memory.kind != "chat"][:2] or shown[:2]
    about = " ".join(memory.text for memory in matter)
    did, company = _occupation(thinking, day), _company(thinking, about)

    async def write(topic: str, opening: str, limit: int, *, anchored: bool = False) -> str:
        async def use(text: str, cut: bool) -> str:
            sentence = brief(text, limit, cut=cut)
            if not (anchored and thinking.english) and await thinking.similarity(sentence, about) < GROUNDED:
                raise UnusableError("nothing to do with the day")
            return sentence

        said = await thinking.phrase(
            "dream_small",
            opening if thinking.english else "",
            use,
            max_tokens=limit // 4,
            tries=1,
            one_sentence=True,
            topic=topic,
            memories=matter,
        )
        return said or ""

    scene = f" I was {did}, {thinking.chance('dream').choice(TURNS)}" if did else ""
    dreamt = f"Last night I dreamt that{scene} {company}".strip()
    lately = f"Lately I have been {did} and thinking about" if did else "Lately I have"
    night = Outcome(
        dream=await write("a strange dream about this", dreamt, 180, anchored=bool(did or company))
    )
    night.past = await write("what has happened lately", lately, LOOSE, anchored=bool(did))
    night.causes = _stirring(thinking, matter) or matter
    if thinking.has_concept and not aspire.held(thinking):
        night.new_goal = _as_goal(await write("what to do next in life", "I want to", LOOSE))
    elif _wonders(thinking, shown):
        night.belief = await write("what this must mean", "I believe that", 140)
    elif _ego_may_change(thinking, shown) and thinking.chance("ego").random() < 0.5:
        night.ego = await write("how this has changed them", "I am someone who", LOOSE)
    return night
