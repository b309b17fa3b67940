"""What the scripted model answers. It plays a capable model, and knows only what a prompt tells it.

It sends 60% of lunches to a cafe, takes 40% of chances to talk, talks for 6 to 10 lines of about 25 tokens,
and rates importance from 1 to 6. The same request always gets the same answer.
"""

import json
import re
import zlib
from random import Random

import numpy as np

from tests.support import script_acts, script_deeds, script_growth
from townsfolk_workers.models.prompts import BRIEFED
from townsfolk_workers.policies.model.meanings import ACTS

# A line's first word tells the next speaker how far the talk has come.
OPENERS = ("Well", "So", "Listen", "Honestly", "Mind", "Still", "Besides", "Then", "Anyhow", "Right")
SUBJECTS = (
    "the old bridge",
    "a stray cat",
    "the bakery van",
    "the river path",
    "that tall hedge",
    "the clock tower",
)
VERBS = (
    "looked oddly cheerful",
    "needs fresh paint",
    "kept me wondering",
    "seems busier lately",
    "caught the light",
)
TAILS = (
    "and nobody could quite explain the reason",
    "which made the whole walk worth the trouble",
    "though opinions differ all along the street",
    "just as people predicted during the winter",
    "while the rain drummed on every single roof",
    "so perhaps the season is finally turning",
)
PASTIMES = (
    "reading a novel",
    "writing a letter",
    "sketching the view",
    "sorting old photographs",
    "taking a stroll",
)
STEPS = ("setting out things for", "getting on with", "checking details of", "keeping at", "tidying up after")
STOCK_REPLIES = {
    "invite": "Yes, gladly, count on me being there.",
    "reschedule": "That suits me just as well.",
    "cancel": "A pity, but never mind.",
    "reminisce": "I do not remember that at all.",
    **dict.fromkeys(("fetch", "message", "lead"), "Of course, at once."),
}
COMMON = re.compile(r"an?|the|i[snt]?|are|was|to|o[fn]|and|at|m[ye]?|your?|th(?:at|is)|for|with|s|be")


def embed(text):
    """A bag of words, hashed."""
    vector = np.zeros(384, np.float32)
    for word in re.findall(r"[a-z0-9]+|\w", text.casefold()):
        if not COMMON.fullmatch(word):
            vector[zlib.crc32(word.removesuffix("s").encode()) % 384] += 1
    return vector if vector.any() else vector + 1


def _filler(chance):
    parts = map(chance.choice, (SUBJECTS, VERBS, TAILS, ("think", "gather", "suppose")))
    return "{} {}, {}, I {}.".format(*parts)


def _line(prompt, chance):
    """The words, and whether they end the talk."""
    said = re.findall(r'^\S+: "(.*)"$', prompt, re.MULTILINE)
    marks = [(OPENERS.index(w), n) for n, line in enumerate(said) if (w := line.split(",")[0]) in OPENERS]
    turn = marks[-1][0] + len(said) - marks[-1][1] if marks else len(said)
    opener = OPENERS[turn % len(OPENERS)]
    if point := re.search(r'^On your mind: "(.*)" (?:Invite|In your)', prompt, re.MULTILINE):
        return f"{opener}, {point[1]} Would you like to come?", False
    if point := re.search(
        r'^(?:News|Work in some news that) they have not had.*?: "(.*)"$', prompt, re.MULTILINE
    ):
        return f"{opener}, {point[1]}", False
    at_hand = re.search(r'^Your news, should they ask.*?: "(.*)"$', prompt, re.MULTILINE)
    if at_hand and "What's new" in said[-1]:
        return f"{opener}, {at_hand[1]}", False
    leaving = "Take your leave" in prompt or (turn >= 5 and chance.random() < 1 / max(10 - turn, 1))
    return f"{opener}, now that I think of it, {_filler(chance)}", leaving


def _day(prompt, chance, schema):
    hours, meals = {}, {}
    for start, hour in _within(schema, "hours").get("properties", {}).items():
        hours[start] = {
            "place": chance.choice(_within(hour, "place")["enum"]),
            "activity": chance.choice(PASTIMES),
        }
    for start, meal in _within(schema, "meals").get("properties", {}).items():
        cafes = [place for place in meal["enum"] if "cafe" in place.casefold()]
        meals[start] = cafes[0] if cafes and start < "15:00" and chance.random() < 0.6 else "home"
    if not schema:
        starts = re.findall(r"\d\d:\d\d", "".join(re.findall(r"^Your hours.*", prompt, re.MULTILINE)))
        hours = {start: {"place": "home", "activity": chance.choice(PASTIMES)} for start in starts}
    return {
        "currently": "They are busy with the usual round of work and errands.",
        "aims": [hour["activity"] for hour in hours.values()][-3:] or ["getting through the day"],
        "hours": hours,
        "meals": meals,
        "changes": [],
    }


def _within(schema, *path):
    for name in path:
        schema = schema.get("properties", {}).get(name, {})
    return schema


def _steps(prompt, chance):
    steps = {}
    for start, count, about in re.findall(
        r'^"(\d\d:\d\d)" at .*, \d+ min, (\d+) steps: (.*)$', prompt, re.MULTILINE
    ):
        topic = about.split(",")[0].split()[-1]
        steps[start] = [f"{STEPS[n % len(STEPS)]} {topic}" for n in range(int(count))]
    return {"steps": steps}


def _stock(prompt, chance):
    other = re.search(r"you talked with ([^;.]+)", prompt)[1]
    return {
        "summary": f"{other} and I agreed that {_filler(chance)}",
        "memo": f"{other} notices {chance.choice(SUBJECTS)} more than most.",
        "plan": chance.choice(("", "", f"I will ask {other} about {chance.choice(SUBJECTS)}.")),
        "relationship": f"{other} is a neighbour I like to talk with.",
        "feeling": chance.choice((0, 0, 1)),
    }


def _structured(system, prompt, chance, talk_share, schema):
    ask = prompt.rpartition("JSON")[2].partition("\n")[0]
    if deed := script_deeds.answer(prompt, ask, chance, schema):
        return deed
    if "\nYou reply to " in prompt:
        ask = '"say"' if prompt.endswith('Give only "say".') else '"heard", "say"'
    numbered = re.findall(r"^(\d+)\. ", prompt, re.MULTILINE)
    heard = script_acts.understand(f"{system}\n{prompt}")["heard"].copy() if '"heard"' in ask else {}
    they = heard.pop("they", "")
    decided = {"answer": heard.pop("answer")} if "answer" in heard else {}
    read = (
        {"heard": {"gist": "Someone has a thing to say", "act": ACTS[they][0], **heard}, **decided}
        if they
        else {}
    )
    if grown := script_growth.answer(prompt, ask, chance):
        return read | grown
    if '"choice"' in ask:
        return {"reason": "It seems best.", "choice": chance.choice(_within(schema, "choice")["enum"])}
    if "You need to know" in prompt:
        return {"say": "Where and when, exactly?"}
    if '"say"' not in ask and '"summary"' not in ask and read:
        return read
    if '"hours"' in ask:
        return _day(prompt, chance, schema)
    if '"steps"' in ask:
        return _steps(prompt, chance)
    if '"ratings"' in ask:
        return {"ratings": {number: chance.randint(1, 6) for number in numbered}}
    if '"summary"' in ask:
        return _stock(prompt, chance) | read
    if '"questions"' in ask:
        return {"questions": [f"What does {subject} mean to me?" for subject in chance.sample(SUBJECTS, 3)]}
    if '"insights"' in ask:
        cited = [[int(n) for n in chance.sample(numbered, min(2, len(numbered)))] for _ in range(3)]
        return {"insights": [{"insight": f"I see that {_filler(chance)}", "because": b} for b in cited]}
    if '"reaction"' in ask:
        urgent = bool(re.search(r"you notice: .*(?:fire|burning|leaking)", prompt))
        reaction = "act" if urgent else "ignore"
        return {
            "reaction": reaction,
            "doing": "putting it right",
            "minutes": 10,
            "mends": urgent,
            "replan": urgent,
        }
    if '"answer"' in ask:
        free = "I'm free then" in prompt and "So you cannot" not in prompt
        say = "Yes, gladly, count on me being there." if free else "No, sorry, I cannot make it."
        return {
            "reason": "I am free." if free else "I am busy then.",
            "answer": "yes" if free else "no",
            "say": say,
        }
    if '"talk"' in ask:
        talk = chance.random() < talk_share
        return {"talk": talk, "say": _line(prompt, chance)[0] if talk else ""}
    if "An interviewer asks" in prompt:
        recalled = re.search(r"^- (.*)$", prompt, re.MULTILINE)
        return {"say": recalled[1].replace('"', "'") if recalled else "I do not know."}
    say, end = _line(prompt, chance)
    if stock := STOCK_REPLIES.get(they):
        say, end = stock, False
    if read:
        heard = read["heard"]
        return read | {
            "heard": {"gist": heard["gist"], "act": heard["act"], "my_reply": say} | heard,
            "end": end,
        }
    return {"say": say, "end": end}


def _second_look(prompt, offered):
    """It finds nothing new, if it may."""
    neutral = [
        label
        for label in offered
        if label
        in (
            "news",
            "counter",
            "kept",
            "continue",
            "ordinary",
            "I am asked",
            "nothing",
            "later",
            "different",
            "stands",
            "with me",
            "remark",
            "lacks it",
        )
    ]
    return neutral[0] if neutral else "follow" if "with me" in prompt else "meeting"


def answer(messages, seed, talk_share=0.4, schema=None):
    prompt = next(message["content"] for message in reversed(messages) if message["role"] == "user")
    if messages[2:] and messages[-2]["content"] == BRIEFED:
        prompt = f"{messages[-3]['content']}\n{prompt}"
    chance = Random(f"{seed}:{prompt}")
    if '"label" is one of' in messages[0]["content"]:
        return json.dumps(
            {"label": _second_look(prompt, _within(schema or {}, "label").get("enum", ["news"]))}
        )
    if "JSON" in prompt or "\nYou reply to " in prompt:
        return json.dumps(
            _structured(messages[0]["content"], prompt, chance, talk_share, schema or {}), ensure_ascii=False
        )
    if prompt.startswith("Count from"):
        return " 5, 6"
    if grown := script_growth.carry_on(prompt):
        return grown
    # A small model's prompt: it carries on from the opening that it was given.
    opening = re.search(r'"([^"]*)…\s+Write out that last quotation in full', prompt)
    return f"{opening[1] if opening else ''} {chance.choice(SUBJECTS)} {chance.choice(VERBS)}."
