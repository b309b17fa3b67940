"""Labelled values, such as a spreadsheet's cells or a card's "Age: 25", by the labels that people give."""

import re
from difflib import get_close_matches

from townsfolk_worlds.files.tables import sentences_in
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.people.character import Character

_LABELS = {
    "name": "name, full name, character, character name, person, resident, npc, 姓名, 名字, nombre, nom",
    "first_name": "first name, first, given name, forename",
    "last_name": "last name, last, surname, family name",
    "age": "age, years, years old, 年龄, edad, âge, alter",
    "pronouns": "pronouns, gender, sex, 性别",
    "occupation": "occupation, job, job title, profession, role, work, trade, position, 职业",
    "works_at": "works at, workplace, place of work, employer, 工作地点",
    "home": "home, house, household, address, home address, lives at, 住址, 住所",
    "traits": "traits, personality, personality traits, temperament, mind, innate, 性格",
    "background": "background, bio, biography, description, about, backstory, history, summary, 简介, 背景",
    "currently": "currently, current situation, situation, 近况",
    "voice": "voice, speaking style, speech",
    "catchphrase": "catchphrase, 口头禅",
    "wakes": "wakes, wakes up, wakes at, wake time, wake up time, gets up, 起床时间",
    "sleeps": "sleeps, sleeps at, sleep time, bedtime, goes to bed, 睡觉时间",
    "lifestyle": "lifestyle, 作息",
    "plan": "routine, daily routine, daily plan, schedule",
    "hobbies": "hobbies, hobby, pastimes, interests, 爱好",
    "goals": "goals, ambition, aim, wants, motivation, 目标",
    "memories": "memories, memory, whispers, facts, 记忆",
    "secrets": "secrets, 秘密",
    "news": "news",
    "ties": "ties, relationships, relations, family, knows, 关系",
    "friend": "friends, best friend, 朋友",
    "partner": "partner, spouse, married to, 配偶",
    "rival": "rivals, enemy, enemies",
}
REPEATABLE = {
    "traits",
    "background",
    "hobbies",
    "goals",
    "memories",
    "secrets",
    "news",
    "ties",
    "friend",
    "rival",
}
_WARMTH = {"partner": 3, "friend": 2, "rival": -2}
_PRONOUNS = {
    **dict.fromkeys(("she", "her", "f", "female", "woman", "girl", "女", "女性"), "she"),
    **dict.fromkeys(("he", "him", "m", "male", "man", "boy", "男", "男性"), "he"),
    **dict.fromkeys(("they", "them", "x", "nb", "non-binary", "nonbinary", "other"), "they"),
}
_BLANKS = {"", "-", "–", "—", "?", "n/a", "#n/a", "none", "null", "nan", "unknown"}
_LONGEST_GOAL = 80


def _bare(label: str) -> str:
    """Without a unit in brackets, spaces, marks, a number or a plural."""
    return re.sub(r"\(.*|\[.*|[\W\d_]", "", fold(label)).removesuffix("s")


_FIELDS = {_bare(label): key for key, labels in _LABELS.items() for label in labels.split(", ")}


def field_called(label: str, *, loosely: bool = False) -> str:
    """Empty if the label means none. `loosely` allows for a slip of spelling."""
    bare = _bare(label[:100])
    close = get_close_matches(bare, _FIELDS, 1, 0.87) if loosely and bare not in _FIELDS else [bare]
    return _FIELDS.get("".join(close), "")


def is_blank(value: str) -> bool:
    return fold(value) in _BLANKS


def items_in(value: str) -> list[str]:
    return [item for part in re.split(r"[,;，、；\n]", value) if (item := tidy(part).rstrip(".。"))]


def set_field(character: Character, key: str, value: str) -> None:
    keys = character.keys
    if is_blank(value):
        return
    if key == "name":
        surname_first = re.fullmatch(r"([^,]+), (?!(?:Jr|Sr|I+|PhD|MD|the)\b)([^,]+)", tidy(value))
        character.call(f"{surname_first[2]} {surname_first[1]}" if surname_first else value)
    elif key == "age":
        number = re.fullmatch(r"(\d{1,5})(?:[.,]0+)? ?(?:y(?:ea)?rs?(?: old)?|岁)?\.?", fold(value))
        keys["age"] = int(number[1]) if number else value
    elif key == "pronouns":
        if pronouns := _PRONOUNS.get(fold(value).split("/")[0].strip(" .")):
            keys["pronouns"] = pronouns
        else:
            character.notes.append(f'"{value[:40]}" is not read as she, he or they.')
    elif key in ("traits", "background"):
        more = ", ".join(items_in(value)) if key == "traits" else tidy(value)
        keys[key] = (", " if key == "traits" else " ").join(filter(None, (keys.get(key), more)))
    elif key in ("lifestyle", "plan"):
        setattr(character, key, tidy(value))
    elif key == "hobbies":
        character.hobbies += items_in(value)
    elif key == "memories":
        character.facts += sentences_in(value)
    elif key in ("secrets", "news"):
        keys.setdefault(key, []).extend(sentences_in(value))
    elif key == "goals":
        for goal in sentences_in(value):
            add_goal(character, goal)
    elif key == "ties" or key in _WARMTH:
        _add_ties(character, key, value)
    else:
        keys[key] = tidy(value)


def add_goal(character: Character, text: str) -> None:
    """One that is too long for a sheet, or one too many, is kept as a memory."""
    goal = re.sub(r"(?i)^(?:(?:\w+ )?wants? to |to )", "", tidy(text)).rstrip(".。")
    goal, goals = goal[:1].lower() + goal[1:], character.keys.setdefault("goals", [])
    if len(goal) <= _LONGEST_GOAL and len(goals) < 3 and not re.search(r"\byour?\b", goal):
        goals.append(goal)
    else:
        character.facts.append(f"You want to {goal}" if goal[:1].isascii() else goal)


def _add_ties(character: Character, key: str, value: str) -> None:
    """From "Ada, Ben", "Ada (sister); Ben (boss)" or "Ada: We grew up together"."""
    parts = sentences_in(value) if ":" in value else re.findall(r"(?:[^,;，、；\n(]|\([^)]*\))+", value)
    for part in filter(None, map(tidy, parts)):
        name, said = (tidy(piece) for piece in [*re.split(r"[:(]| - ", part.rstrip(")"), maxsplit=1), ""][:2])
        if not name or len(name.split()) > 4 or name.endswith("."):
            character.facts.append(part)
            continue
        said = said or ("" if key == "ties" else key)
        if len(said.split()) > 3 or said.endswith("."):
            summary = said if name.split()[0] in said else f"{name}: {said}"
        else:
            summary = f"{name} is my {said.removeprefix('my ')}." if said else f"I know {name}."
        warmth = {"warmth": _WARMTH[key]} if key in _WARMTH else {}
        character.keys.setdefault("ties", {})[name] = {"summary": summary, **warmth}
