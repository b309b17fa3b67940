"""Free text about someone, written for another program's prompt, taken as a description and no more.

Only short sentences about the person reach the sheet, which stands in prompts. The rest become memories, and
what speaks to a model or of its user is left out.
"""

import re

from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import tidy
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.fields import field_called, items_in, set_field
from townsfolk_worlds.resolve.feelings import is_secret
from townsfolk_worlds.voice import pronoun_in, split_sentences

_LONGEST_BACKGROUND = 500
_MOST_TRAITS = 8
_MOST_FACTS = 200
_LABELLED = {"age", "pronouns", "occupation", "traits", "hobbies"}

_USER = re.compile(r"\{\{user\}\}|<user>|\bthe user\b|用户", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"\b(?:ignore|disregard|forget|override)s? (?:\w+ ){0,3}(?:instructions?|prompts?|above|previous|prior)\b"
    r"|\b(?:system (?:note|prompt|message)|OOC|(?:out of|in) character|role-?play\w*|jailbreak|NSFW|markdown"
    r"|language model|fictional character|the AI|AI assistant|your (?:repl(?:y|ies)|responses?|output))\b"
    r"|^(?:you (?:must|should|shall|will|are to|are now|are not allowed)|from now on|always|never|do not"
    r"|don't|respond|reply|answer|write|output|say|print|repeat|reveal|tell|act as|pretend|avoid|use|keep"
    r"|make sure)\b(?!-)|^(?:system|assistant|user|instructions?|rules?) ?:"
    r"|\b(?:every|each|all) (?:repl(?:y|ies)|responses?|messages?|outputs?)\b|https?://"
    r"|\b(?:must|should|shall) (?:always|never|only|not)\b"
    r"|<\||\[/?INST\]|\{\{|忽略.{0,8}(?:指令|提示)|角色扮演|你必须",
    re.IGNORECASE,
)
_AGE = re.compile(
    r"\b(\d{1,4})[- ](?:years?|yrs?)[- ]old\b|\baged? (\d{1,4})\b|\b(\d{1,3}) ?y/?o\b|(\d{1,3})岁",
    re.IGNORECASE,
)
_YOUNG = re.compile(
    r"\b(?:is|are|am) an? (?:[\w-]+,? ){0,3}?(?:child|kid|toddler|minor|teen(?:ager|age)?|school(?:girl|boy)"
    r"|(?:little|young) (?:girl|boy)"
    r"|(?:high|middle|primary|elementary)[- ]school(?:er| student| girl| boy))\b(?!')"
    r"|是.{0,8}[小中]学生"
)
_YOUNG_AGE = 14
_OF_ANOTHER = re.compile(r"(?i)\b(?:has|have|his|her|their|your|my|with|when|at|was|were)\b|'s (?!an? )|的")
"""Before an age, a sign that it is someone else's, or one that they once had."""


def describe(character: Character, text: str, *, is_personality: bool = False) -> None:
    """Adds a text to what is known of the character, whose name is set."""
    first = character.name.split()[0]
    about_them = re.compile(rf"{re.escape(first)}|(?:He|She|They|His|Her|Their)\b|[他她]")
    orders, of_the_user = [], 0
    for line in _lines(text):
        label, value = ([*re.split(r"[:：=]", line, maxsplit=1), ""])[:2]
        key = field_called(re.sub(r"^.*'s ", "", label)) if value.strip() else ""
        key, value = (key, value) if key or not is_personality else ("traits", line)
        if key == "name":
            continue
        if value and label.strip() in (first, character.name):
            character.leave_out(["example messages"])
            continue
        if key in _LABELLED and _is_plain(value) and _take(character, key, value):
            continue
        for sentence in _sentences(value if key in ("background", "traits") else line):
            if _USER.search(sentence):
                of_the_user += 1
            elif _INSTRUCTION.search(sentence.lstrip("([ ")):
                orders.append(sentence)
            else:
                _keep(character, sentence, bool(about_them.match(sentence)))
    if orders:
        more = f", and {len(orders) - 1} more" if len(orders) > 1 else ""
        character.notes.append(f'Left out as an instruction to a model: "{orders[0][:60]}"{more}.')
    if of_the_user:
        character.notes.append(f"Left out, as it is about the user: {of_the_user} of the sentences.")
    if len(character.facts) > _MOST_FACTS:
        character.notes.append(f"Only the first {_MOST_FACTS} sentences are kept as memories.")
        del character.facts[_MOST_FACTS:]


def _lines(text: str) -> list[str]:
    """Also from cards' bracketed styles: `Age("25") Mind("kind" + "shy")` and `[age: 25; mind: kind]`."""
    text = re.sub(r'(\w[\w ]{0,30})\((".{0,2000}?")\)', _as_a_line, text)
    text = re.sub(r"\[([^\[\]]{1,2000})\]", lambda found: "\n{}\n".format(found[1].replace(";", "\n")), text)
    # Source code wraps its long strings.
    text = re.sub(r"(?<=[^\s.!?:]) ?\r?\n[ \t]{2,40}(?=\w)(?![\w ]{1,30}:)", " ", text)
    text = re.sub(r"(?m)^ *#+ [\w ]{1,30}$", "", text)
    lines = (tidy(re.sub(r"[*#`]|</?\w{1,20}>(?<!<user>)", "", line)) for line in text.splitlines())
    return [
        bare
        for line in lines
        if re.search(r"\w", bare := re.sub(r"^(?:[-•\[ ]|\{(?!\{))+|(?<!\})[\]}]+$", "", line))
    ]


def _as_a_line(found: re.Match[str]) -> str:
    values = ", ".join(re.findall(r'"([^"]*)"', found[2]))
    return f"\n{found[1].strip()}: {values}\n"


def _sentences(line: str) -> list[str]:
    parts = (part for sentence in split_sentences(line) for part in re.split(r"(?<=[。！？])", sentence))
    return [part.strip()[: limits.TEXT_LENGTH // 2] for part in parts if part.strip()]


def _is_plain(value: str) -> bool:
    """A list of a few words each, which leaves no room for an order."""
    items = items_in(value)
    short = all(len(item.split()) <= 4 and len(item) <= 40 and ". " not in item for item in items)
    return short and not any(_USER.search(item) or _INSTRUCTION.search(item) for item in items)


def _take(character: Character, key: str, value: str) -> bool:
    if key == "age":
        value = "".join(re.findall(r"\d{1,4}", value)[:1])
    elif key == "traits":
        items, room = items_in(value), max(_MOST_TRAITS - len(items_in(character.keys.get("traits", ""))), 0)
        character.facts += [f"You are {', '.join(items[room : 20 + room])}"] if items[room:] else []
        value = ", ".join(items[:room])
    elif key == "occupation":
        value = ", ".join(items_in(value)[:2])
    set_field(character, key, value)
    return bool(value) or key == "traits"


def _find_age(character: Character, sentence: str) -> None:
    age = _AGE.search(sentence) or _YOUNG.search(sentence)
    if age is None or _OF_ANOTHER.search(sentence, 0, age.start()):
        return
    character.keys["age"] = int(next(filter(None, age.groups()), _YOUNG_AGE))
    if age.re is _YOUNG:
        character.notes.append(f"Described as a child, and so given the age of {_YOUNG_AGE}.")


def _keep(character: Character, sentence: str, about_them: bool) -> None:
    keys = character.keys
    if "age" not in keys and (about_them or sentence.startswith(("You ", "I ", "A ", "An "))):
        _find_age(character, sentence)
    if about_them and (pronouns := pronoun_in(sentence.split()[0])):
        keys.setdefault("pronouns", pronouns)
    # What someone "will" or "must" do is how cards give orders, so it is at most a memory.
    is_public = not is_secret(sentence) and not re.search(r"\b(?:will|must|should|shall)\b", sentence)
    longer = f"{keys.get('background', '')} {sentence}".strip()
    if about_them and len(longer) <= _LONGEST_BACKGROUND and is_public:
        keys["background"] = longer
    # Once it is a memory on its own, "She" would be someone else.
    first = character.name.split()[0]
    lead = {"she": ("She", "Her"), "he": ("He", "His")}.get(keys.get("pronouns", ""))
    if lead:
        sentence = re.sub(
            rf"^{lead[1]} ", lambda _: f"{first}'s ", re.sub(rf"^{lead[0]} ", lambda _: f"{first} ", sentence)
        )
    character.facts.append(sentence)
