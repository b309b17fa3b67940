"""Dreams on a small model, and how a day is estimated to have left a goal."""

import re

from townsfolk_workers.contract.entries import Goal, Memory
from townsfolk_workers.faculties import dreams, self_concept
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Night, Verdict
from townsfolk_workers.policies.rules.phrasing import author_of, phrase
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY

BRIEF = 60
"""The most letters of an ego, a goal or a past: every prompt pays for them."""
LOOSE = 100
"""The same for a small model, which cannot count words."""
GROUNDED = 0.25
TURNS = ("when suddenly", "but", "and", "while")
DID = re.compile(r"I was (\w+ing\b.*) at ")
CLAUSE = re.compile(r"[,;，；—]| (?:and|but|because|which|so|while|as|when|who|with) ")

SERVES_A_GOAL = 0.35
"""How like a goal a pastime or a memory must be to serve it."""
REACHED_AFTER = 12
"""The days on which a goal must have advanced."""
GIVEN_UP_AFTER = 10 * DAY
"""How long it may stand still."""


async def dream(thinking: Thinking, shown: list[Memory], day: list[Memory]) -> Night:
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
            if (
                not (anchored and thinking.world.in_english)
                and await thinking.embedder.similarity(sentence, about) < GROUNDED
            ):
                raise UnusableError("nothing to do with the day")
            return sentence

        said = await phrase(
            thinking,
            "dream_small",
            opening if thinking.world.in_english else "",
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
    night = Night(dream=await write("a strange dream about this", dreamt, 180, anchored=bool(did or company)))
    night.past = await write("what has happened lately", lately, LOOSE, anchored=bool(did))
    night.causes = dreams.stirring(thinking, matter) or matter
    night.source = author_of(lately if thinking.world.in_english else "")
    if self_concept.has_one(thinking) and not self_concept.held(thinking):
        night.new_goal = as_goal(await write("what to do next in life", "I want to", LOOSE))
    elif dreams.wonders(thinking, shown):
        night.belief = await write("what this must mean", "I believe that", 140)
    elif dreams.ego_may_change(thinking, shown) and thinking.chance("ego").random() < 0.5:
        night.ego = await write("how this has changed them", "I am someone who", LOOSE)
    return night


def brief(text: str, limit: int = BRIEF, *, cut: bool = False) -> str:
    """The first sentence, shortened at the end of a clause if it is too long or was cut off."""
    sentence = answers.sentences(answers.plain(text).strip(answers.QUOTES + " "))[0]
    if len(sentence) > limit or (cut and not sentence.endswith(answers.ENDINGS)):
        ends = [found.start() for found in CLAUSE.finditer(sentence) if 20 <= found.start() < limit]
        if not ends:
            raise UnusableError("too long")
        sentence = sentence[: ends[-1]]
    return answers.prose(sentence)


def as_goal(text: str) -> str:
    return re.sub(r"^(?:I want )?to ", "", text, flags=re.IGNORECASE).rstrip(".。")


def _occupation(thinking: Thinking, day: list[Memory]) -> str:
    """The weightiest thing that the resident did, as in "writing a poem"; or nothing."""
    done = [(m, found[1]) for m in day if m.subject == thinking.name and (found := DID.match(m.text))]
    return max(done, key=lambda pair: thinking.mind.importance(pair[0]))[1] if done else ""


def _company(thinking: Thinking, text: str) -> str:
    """The first name of someone whom the text names; or nothing."""
    others = (sheet for sheet in thinking.world.residents if sheet.name != thinking.name)
    named = [(at, s.first_name) for s in others if (at := text.find(s.name)) >= 0]
    return min(named)[1] if named else ""


async def weigh_goal(thinking: Thinking, goal: Goal, day: list[Memory]) -> tuple[Verdict, list[Memory]]:
    evidence = await _bearing_on(thinking, goal, day)
    return _verdict(thinking, goal, evidence), evidence


async def _bearing_on(thinking: Thinking, goal: Goal, day: list[Memory]) -> list[Memory]:
    """What the resident did or went through that has to do with the goal. Plans and wishes do not count."""
    vector = await thinking.embedder.vector(goal.text)
    lived = [m for m in day if m.origin != "inferred" and (m.teller or m.subject == thinking.name)]
    scored = sorted(((float(thinking.mind.vector(m) @ vector), m.id) for m in lived), reverse=True)
    return [thinking.mind.memory(number) for likeness, number in scored[:2] if likeness >= SERVES_A_GOAL]


def _verdict(thinking: Thinking, goal: Goal, evidence: list[Memory]) -> Verdict:
    if evidence:
        return "reached" if goal.progress + 1 >= REACHED_AFTER else "advanced"
    dreams = thinking.mind.growth.dreams
    since = goal.time or (dreams[0].time if dreams else thinking.now)
    return "given up" if thinking.now - since >= GIVEN_UP_AFTER else "no change"
