"""The agents of other systems, as JSON: those of AI Town, TinyTroupe and GenerativeAgentsCN."""

import re
from typing import Any

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.people.character import Character, printable
from townsfolk_worlds.people.description import describe
from townsfolk_worlds.people.fields import add_goal, set_field

_TINY_TROUPE_FACTS = {
    "nationality": "Your nationality: ",
    "education": "Your education: ",
    "style": "Your manner: ",
    "health": "Your health: ",
    "skills": "A skill of yours: ",
    "beliefs": "You believe: ",
    "other_facts": "",
}


def read_agent(data: dict[str, Any], file: str) -> Character | None:
    """None if it is in none of these formats. Raises WorldError."""
    persona = data.get("persona", data.get("_persona"))
    if isinstance(persona, dict):
        data, read = persona, _from_tiny_troupe
    elif isinstance(data.get("scratch"), dict):
        read = _from_generative_agents_cn
    elif "identity" in data:
        read = _from_ai_town
    elif isinstance(data.get("occupation"), dict) or isinstance(data.get("personality"), dict):
        read = _from_tiny_troupe
    else:
        return None
    character = Character(file)
    character.call(_text(data.get("name")))
    if not character.name:
        raise WorldError(f'"{file}" has someone with no "name". Give them one.')
    if len(_text(data)) > limits.CHARACTER_LENGTH:
        raise WorldError(
            f'"{file}" has over {limits.CHARACTER_LENGTH:,} characters on {character.name}. Shorten it.'
        )
    read(character, data)
    return character


def _texts(value: Any, depth: int = 0) -> list[str]:
    """All the text in a value of any shape."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return (
            [text for item in items for text in _texts(item, depth + 1)] if depth < limits.YAML_DEPTH else []
        )
    return [text] if value is not None and (text := printable(str(value)).strip()) else []


def _text(value: Any) -> str:
    return " ".join(_texts(value))


def _part(data: Any, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _others(data: dict[str, Any], *read: str) -> list[str]:
    return [f'"{printable(key[:40])}"' for key, value in data.items() if value and key not in ("name", *read)]


def _from_ai_town(character: Character, data: dict[str, Any]) -> None:
    describe(character, _text(data["identity"]))
    plan = _text(data.get("plan"))
    if re.fullmatch(r"(?:You|\w+) wants? to [^.\n]+\.?", plan):
        add_goal(character, plan)
    else:
        describe(character, plan)
    sprite = ["the sprite"] if data.get("character") else []
    character.leave_out(sprite + _others(data, "identity", "plan", "character"))


def _from_tiny_troupe(character: Character, data: dict[str, Any]) -> None:
    job, traits = data.get("occupation"), data.get("personality")
    set_field(character, "age", _text(data.get("age")))
    set_field(character, "pronouns", _text(data.get("gender")))
    set_field(character, "occupation", _text(job.get("title") if isinstance(job, dict) else job)[:100])
    if title := character.keys.get("occupation"):
        employer = _text(_part(job, "organization"))[:200]
        character.keys["background"] = f"{character.name}: {title}{f' ({employer})' if employer else ''}."
    describe(character, "\n".join(_texts(_part(traits, "traits") or traits)), is_personality=True)
    for goal in _texts(data.get("long_term_goals")):
        add_goal(character, goal)
    for other in data["relationships"] if isinstance(data.get("relationships"), list) else ():
        if (name := _text(_part(other, "name")).replace(":", " ")) and (
            said := _text(_part(other, "description"))
        ):
            said = said[0].lower() + said[1:]
            lead = " is " if re.match(r"(?:your|an?|the) ", said) else ": "
            character.keys.setdefault("ties", {})[name[:100]] = {"summary": f"{name}{lead}{said}"[:500]}
    likes = {"interests": "An interest of yours: ", "likes": "You like: ", "dislikes": "You dislike: "}
    facts = [
        *_texts(_part(job, "description")),
        *(lead + text for key, lead in _TINY_TROUPE_FACTS.items() for text in _texts(data.get(key))),
        *(lead + text for key, lead in likes.items() for text in _texts(_part(data, "preferences", key))),
        *(f"A habit of yours: {text}" for text in _texts(data.get("behaviors"))),
    ]
    describe(character, "\n".join(facts))
    character.lifestyle = _text(_part(data, "behaviors", "routines"))
    character.hobbies = [
        text for text in _texts(_part(data, "preferences", "interests")) if re.match(r"\w+ing ", text)
    ]
    read = ("age", "gender", "occupation", "personality", "long_term_goals", "relationships", "preferences")
    scores = ["the Big Five"] if _part(traits, "traits") and _part(traits, "big_five") else []
    character.leave_out(scores + _others(data, *read, "behaviors", *_TINY_TROUPE_FACTS))


def _from_generative_agents_cn(character: Character, data: dict[str, Any]) -> None:
    scratch = data["scratch"]
    for ours, theirs in {"age": "age", "lifestyle": "lifestyle", "plan": "daily_plan"}.items():
        set_field(character, ours, _text(scratch.get(theirs)))
    describe(character, _text(scratch.get("innate")), is_personality=True)
    describe(character, _text(scratch.get("learned")))
    set_field(character, "currently", _text(data.get("currently"))[: limits.TEXT_LENGTH])
    set_field(character, "home", "".join(_texts(_part(data, "spatial", "address", "living_area"))[1:2]))
    character.facts += [text for text in (character.lifestyle, character.plan) if text]
    on_their_map = (
        ["the position and the known places on the other map"] if data.keys() & {"coord", "spatial"} else []
    )
    character.leave_out(on_their_map + _others(data, "scratch", "currently", "spatial", "coord", "portrait"))
