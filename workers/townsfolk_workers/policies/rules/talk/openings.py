"""Speech from a model too small to judge: it is given one thing to say, and the first words of saying it."""

import re
import tomllib
from collections.abc import Callable
from importlib.resources import files

from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.models.answers import UnusableError, invents_a_name, sentences, unretracted
from townsfolk_workers.policies.choices import Move
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.policies.rules.phrasing import author_of, phrase
from townsfolk_workers.policies.rules.talk.facts import facts_for
from townsfolk_workers.policies.rules.talk.news import has_told
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR

OPENINGS = tomllib.loads(
    (files("townsfolk_workers") / "prompts" / "openings.toml").read_text(encoding="utf-8")
)
BRUSQUE = re.compile(r"\b(?:rude|aggressive|toxic|grumpy|curt|gruff|harsh|arrogant|hostile)\b", re.IGNORECASE)
INTRODUCTION = re.compile(
    r"\b(?:(?:nice|pleased|pleasure|glad) to meet you|my name is|what's your name|introduce myself)",
    re.IGNORECASE,
)
LINES_SHOWN = 2


async def say(
    thinking: Thinking, talk: Speak, listener: str, move: Move, fit: Callable[[str, bool], str]
) -> Say | None:
    me, last = thinking.sheet, talk.lines[-1] if talk.lines else None
    facts = [move.point] if move.news else []
    if move.kind == "reply":
        facts = await facts_for(thinking, talk, listener)
    elif move.leaning and move.leaning.reply == "no":
        facts = [move.leaning.reason]

    async def use(text: str, cut: bool) -> Say:
        line = fit(text, cut)
        if (thinking.memory.has_met(listener) or len(talk.lines) > 2) and INTRODUCTION.search(line):
            raise UnusableError("an introduction to someone known")
        if re.search(rf"(?:, |^(?:Hi|Hey|Hello) ){re.escape(me.first_name)}[.!?,]", line):
            raise UnusableError("the other's part")
        if move.news and not await has_told(thinking, move, line):
            raise UnusableError("the point is missing")
        # One sentence may follow the opening's, and no question: the talk would lose its thread.
        found, begun = sentences(line), max(len(sentences(opening)), 1)
        more = [s for s in found[begun : begun + 1 + to_player] if to_player or not s.endswith("?")]
        more = [s for s in more if not invents_a_name(s, f"{listener} {move.point} {facts} {talk.lines}")]
        line = " ".join(found[:begun] + more) if english else line
        if move.kind == "reply" and english and not insist and len(line.split()) < 3:
            raise UnusableError("no answer")
        if move.kind in ("knew", "confirm", "answer"):
            line = unretracted(line, opening)
        if move.kind == "part":
            return Say(text=line.replace("?", "."), end=True, source=author_of(opening))
        return Say(text=line, source=author_of(opening))

    # The openings are English. In another language the model is on its own.
    english = thinking.world.in_english and (last is None or sum(map(ord, last.text)) < 200 * len(last.text))
    to_player = last is not None and last.player
    for insist in (False, True):
        opening = _opening(thinking, talk, listener, move, facts, insist=insist) if english else ""
        brief = move.kind in ("probe", "ask", "part") or not (to_player or move.news)
        said = await phrase(
            thinking,
            "speak_small",
            opening,
            use,
            one_sentence=english and brief and not (move.kind == "reply" and not facts),
            max_tokens=44 if to_player else 34,
            on_text=thinking.model.on_words,
            tries=1,
            last_resort=insist,
            inventive=insist or bool(move.news),
            listener=listener,
            bond=thinking.memory.relationship(listener) if move.kind in ("ask", "reply") else "",
            facts=facts,
            move=move,
            lines=talk.lines[-(LINES_SHOWN if move.kind == "reply" else 1) :],
        )
        if said:
            return said
    return None


def _opening(
    thinking: Thinking, talk: Speak, listener: str, move: Move, facts: list[str], *, insist: bool
) -> str:
    """With `insist`, it holds the whole point, and the model only adds to it."""
    me, chance = thinking.sheet, thinking.chance(f"opening:{insist}")
    warmth = thinking.mind.warmth(listener)
    manner = "cold" if warmth < 0 or (warmth < 2 and BRUSQUE.search(me.traits)) else "warm"
    known = thinking.memory.has_met(listener)
    hour = thinking.now % DAY / HOUR
    words = {
        "name": listener.split()[0],
        "me": me.first_name,
        "daytime": "morning" if hour < 12 else "afternoon" if hour < 18 else "evening",
        "teller": move.news.teller.split()[0] if move.news and move.news.teller else "",
        "doing": move.point or thinking.job.activity,
    }

    def pick(kind: str) -> str:
        choices = OPENINGS[kind].get(manner) or OPENINGS[kind]["warm"]
        return str(chance.choice(choices)).format(**words)

    parts = []
    if not any(line.speaker == me.name for line in talk.lines) and (
        not talk.lines or (talk.lines[-1].player and move.kind in ("reply", "tell") and not facts)
    ):
        parts.append(pick("greet" if known else "introduce"))
    if move.kind == "invite" and move.gathering:
        gathering = move.gathering
        owner = (
            "my"
            if gathering.host == me.name
            else f"{gathering.host.split()[0]}'s"
            if gathering.host
            else "the"
        )
        what = re.sub(r"^an? ", f"{owner} ", gathering.what)
        parts += [
            pick("invite"),
            what,
            particulars(gathering, thinking.world, thinking.now) if insist else "at",
        ]
    elif move.news:
        heard = move.news.origin == "heard"
        lead = (
            "hearsay"
            if heard and move.news.teller in move.point
            else "told"
            if heard
            else "turn"
            if talk.lines
            else ""
        )
        parts += [
            pick(lead) if lead else "",
            _start_of(_inside(thinking, move.point) if lead else move.point, whole=insist),
        ]
    elif move.leaning:
        parts.append(
            pick(f"{move.kind}_{move.leaning.reply}" if move.leaning.reply == "yes" else move.leaning.reply)
        )
        parts += [_start_of(facts[0], whole=True)] if facts else []
    elif move.kind == "reply":
        parts += (
            [_start_of(facts[0], whole=insist or len(facts[0].split()) < 16)]
            if facts and talk.lines[-1].player
            else []
        )
    elif move.kind in ("probe", "react") and (topic := hearsay.topic(talk.lines[-1].text)):
        parts += [f"{topic}?", pick(f"{move.kind}_topic")]
    else:
        parts.append(pick("hurry" if move.kind == "part" and move.point else move.kind))
    if me.catchphrase and (len(talk.lines) < 2 or chance.random() < 0.25):
        parts.insert(0, f"{me.catchphrase}!")
    return " ".join(filter(None, parts)).replace('"', "'")


def _inside(thinking: Thinking, sentence: str) -> str:
    """As it reads after a lead-in: with a capital only for "I" or a name."""
    first = re.split(r"\W", sentence)[0]
    names = (*(sheet.name for sheet in thinking.world.residents), *thinking.mind.bonds, *thinking.world.place)
    keeps = first == "I" or (first != "The" and any(re.search(rf"\b{first}\b", name) for name in names))
    return sentence if keeps else sentence[0].lower() + sentence[1:]


def _start_of(sentence: str, *, whole: bool) -> str:
    words = sentence.rstrip(".!").split()
    return " ".join(words if whole else words[: max(3, len(words) // 3)])
