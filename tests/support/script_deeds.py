"""What the scripted model answers about errands, attempts and goals."""

import json
import re

IMPOSSIBLE = re.compile(r"\b(?:fly|teleport|conjure|read \w+'s mind)\b")

OWN_ERRAND = "What would you do in my place?"
"""What a resident who is pursuing an aim goes to someone to say."""


def _options(schema, name):
    return schema.get("properties", {}).get(name, {}).get("enum", ["none"])


def _ruling(prompt, schema):
    tried = json.loads(re.search(r"^The player tries: (.*)$", prompt, re.MULTILINE)[1])
    if IMPOSSIBLE.search(tried):
        return {"thought": "No ordinary person can do that.", "possible": False}
    changed = next((name for name in _options(schema, "object") if name in tried), "none")
    thing = next((o for o in _options(schema, "thing") if o.startswith("makes") and o[6:] in tried), "none")
    return {
        "thought": "Anyone could.",
        "possible": True,
        "seen": "They are fussing over something",
        "object": changed,
        "state": "covered in chalk",
        "thing": thing,
    }


def _step(chance, schema):
    """One of the kinds of step that are offered, at random."""
    fields = chance.choice(schema["properties"]["next"]["anyOf"])["properties"]
    words = {"say": OWN_ERRAND, "action": "Look about.", "occasion": "a study circle"}
    step = {
        name: words.get(name) or chance.choice(f.get("enum") or [f["const"]]) for name, f in fields.items()
    }
    return {"thought": "I will make a start today.", "next": step}


def answer(prompt, ask, chance, schema):
    """None if the prompt is of another kind."""
    if '"possible"' in ask:
        return _ruling(prompt, schema)
    if '"next"' in ask:
        return _step(chance, schema) if schema else {"thought": "I will rest.", "next": {"step": "nothing"}}
    if point := re.search(r"^You have come up to .* to tell them this: (.*)$", prompt, re.MULTILINE):
        return {"say": json.loads(point[1]).replace('"', "'")}
    return None
