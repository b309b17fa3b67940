"""What the scripted model answers about dreams, abilities, secrets and doctrines."""

import re

IMAGES = ("a door that opened on the sea", "a stair with no top", "bells ringing under water")
PASTS = ("My days have been full of work and neighbours.", "I have settled into a steady round here.")
EGOS = ("I am bolder than I used to be.", "I am slower to trust than I was.", "I am a listener at heart.")
BELIEFS = (
    "the well remembers every wish",
    "crows carry messages for the dead",
    "rain follows a kept promise",
)


def _night(prompt, ask, chance):
    shown = re.findall(r"^(\d+)\. (.*)$", prompt, re.MULTILINE)
    goals = re.findall(r'"(\d)": ', "".join(re.findall(r"^Your goals: .*", prompt, re.MULTILINE)))
    night = {
        "dream": f"I stood before {chance.choice(IMAGES)}. Everyone I knew was there.",
        "day": shown[0][1].replace('"', "'")[:160],
        "past": chance.choice(PASTS),
        "goals": {n: chance.choice(["advanced"] * 5 + ["no change"] * 4 + ["reached"]) for n in goals},
        "new_goal": "" if goals else f"walk to milestone {chance.randint(1, 99)}",
    }
    if '"ego"' in ask:
        night |= {"ego": chance.choice(EGOS), "because": [int(shown[0][0])]}
    if '"belief"' in ask:
        night["belief"] = f"I believe that {chance.choice(BELIEFS)}."
    return night


def carry_on(prompt):
    """As a small model would in a dream: with some words of the first memory. None for another prompt."""
    if "diary on" in prompt and (memory := re.search(r"remembers: (.*)", prompt)):
        return " " + " ".join(re.findall(r"\w+", memory[1])[-7:]) + "."
    return None


def answer(prompt, ask, chance):
    """None if the prompt is of another kind."""
    if '"dream"' in ask:
        return _night(prompt, ask, chance)
    if '"use"' in ask:
        return {"use": re.search(r'^You could use "(.*?)"', prompt, re.MULTILINE)[1]}
    if point := re.search(r'^(.*)(?:keeping its words|word for word): "(.*)"$', prompt, re.MULTILINE):
        return {"say": f"Between us: {point[2]}" if "Between us" in point[1] else point[2]}
    if "They are prying" in prompt:
        return {"say": "I do not know what you mean."}
    if "You know nothing about that" in prompt:
        return {"say": "I know nothing about that."}
    return None
