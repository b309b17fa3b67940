"""Making what a model wrote fit to use, or finding that it is not."""

import json
import re
from typing import Any

from pydantic_core import from_json

THINKING = re.compile(r"<think>.*?(?:</think>|$)|^.*?</think>", re.DOTALL | re.IGNORECASE)
ASIDE = re.compile(r"\*[^*]*\*|\([^)]*\)|\[[^\]]*\]|（[^）]*）")
PREAMBLE = re.compile(
    r"^(?:(?:sure|certainly|okay|of course)\W+)?here(?:'s| is| are)\b[^:\n]*:\s*", re.IGNORECASE
)
NOT_A_PERSON = re.compile(
    r"\b(?:as an ai|(?:i am|i'm) (?:just )?an? (?:ai|chatbot)|(?:as|i am|i'm) (?:an?"
    r"|your) (?:large )?(?:language model|ai assistant)|smollm"
    r"|i can(?:not|'t) (?:assist|comply|fulfill))\b"
    r"|[{}`]|</?\w+>|https?:",
    re.IGNORECASE,
)
SENTENCE = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|St|a\.m|p\.m)\.|[.](?=[^\s'’])|[^.!?。！？])+(?:[.!?。！？]+['’]?)?"
)
COARSE = re.compile(
    r"\b(?:fuck|shit(?!ake|take)|bitch|cunt|whore|slut|asshole|bastards?\b|retard(?:s|ed)?\b|nigg(?:er"
    r"|a)s?\b|faggots?\b(?! of))|[a-z]\*+[a-z]",
    re.IGNORECASE,
)
ASKING = re.compile(
    r"(?:\w+, |and |so |but )?(?:wh(?:at|o|y|en|ere|ich)(?! (?:an?|I|we|matters(?: most)? to me)\b)"
    r"|how|do|does|did|is|are|can|will|would|have)\b",
    re.I,
)
ENDINGS = (*".!?。！？…", ".'", "!'", "?'")
SPLIT_WORD = re.compile(r"(?<=\w['’]) (?=(?:s|t|m|d|re|ve|ll)\b)")
OPEN_QUOTE = re.compile(r" '[A-Z](?:[^']|\b'\b)*$")
NAME = re.compile(r"(?<=[a-z,] )['‘]?([A-Z][a-z]{2,})")
QUOTES = '"“”「」'


class UnusableError(Exception):
    """The answer cannot be used; the text says why, for the record."""


def without_thinking(text: str) -> str:
    return THINKING.sub("", text) if "<" in text else text


def read_json(text: str) -> dict[str, Any]:
    """The first JSON object in the text, whatever fences or chatter surround it."""
    text = without_thinking(text)
    try:
        found: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError) as error:
        raise UnusableError("no whole JSON object" if text.strip() else "empty") from error
    return found


def object_so_far(text: str) -> Any:
    """As much as there is of a JSON object that is still being written."""
    text = without_thinking(text)
    try:
        return from_json(text[text.index("{") :], allow_partial="trailing-strings")
    except ValueError:
        return {}


def sentences(text: str) -> list[str]:
    return [found for match in SENTENCE.finditer(text) if (found := match.group().strip())]


def punctuated(text: str) -> str:
    """With the last mark put back: a server leaves out the one that it stopped at."""
    found = sentences(text)
    if not found or found[-1].endswith(ENDINGS):
        return text
    return text.rstrip(",;: ") + ("?" if ASKING.match(found[-1]) else ".")


def first_clause(text: str, *, cut: bool) -> str:
    """As a sentence. What a small model adds after a comma is mostly made up."""
    clause, *rest = re.split(
        r"[,;:–—]| - | (?:and|but|because|since) (?:I|he|she|they|it)\b", text, maxsplit=1
    )
    return sentences(prose(clause, cut=cut and not rest))[0]


def unretracted(line: str, opening: str) -> str:
    """Without a "but" that a small model has added to its opening, and that would take it back."""
    return line if " but " in opening else re.sub(r",? but\b.*", ".", line)


def invents_a_name(text: str, known: str) -> bool:
    """Whether the text has a proper name that is not in `known`."""
    return any(name not in known for name in NAME.findall(text))


def plain(text: str) -> str:
    """One line of a person's words, with no preamble and nothing that gives away the machine."""
    text = " ".join(PREAMBLE.sub("", without_thinking(text).strip()).split())
    text = text if text.isprintable() else "".join(filter(str.isprintable, text))
    text = re.sub(r" (?=[.,](?: |$))", "", SPLIT_WORD.sub("", text))
    if NOT_A_PERSON.search(text):
        raise UnusableError("out of character")
    if COARSE.search(text):
        raise UnusableError("foul language")
    if not any(character.isalpha() for character in text):
        raise UnusableError("empty")
    return text


def prose(text: str, limit: int = 240, *, cut: bool = False) -> str:
    """Whole sentences, up to about `limit` characters. If the model was `cut` off, so is its last one."""
    found = sentences(plain(text).strip(QUOTES + " "))
    if cut and found and not found[-1].endswith(ENDINGS):
        found.pop()
    while len(found) > 1 and sum(map(len, found)) > limit:
        found.pop()
    if not found or len(found[0]) > 2 * limit:
        raise UnusableError("no whole sentence")
    whole = re.sub(r"(?<=[。！？]) ", "", " ".join(found)).rstrip(",;: ")
    whole = whole if whole.endswith(ENDINGS) else whole + "."
    return whole + "'" if OPEN_QUOTE.search(whole) else whole


def speech(text: str, speaker: str, limit: int = 240, *, cut: bool = False) -> str:
    """What is said aloud: no name in front, no stage directions."""
    names = f"{re.escape(speaker)}|{re.escape(speaker.split()[0])}"
    text = re.sub(rf"^\W*(?:{names})(?: says)?\W*[:：]\s*", "", plain(ASIDE.sub("", text)))
    return prose(text, limit, cut=cut)


def activity(text: str, doer: str) -> str:
    """A short phrase that can follow "is"."""
    names = f"{re.escape(doer)}|{re.escape(doer.split()[0])}"
    text = re.sub(rf"^(?:(?:{names}) is|I am|I'm|is)\s+(?:(?:just|still|now|also) )?", "", plain(text))
    # A model that loses its place in the JSON writes the next keys into the text.
    text = re.split(r", *\w+:", text)[0].strip(QUOTES + " .。,;-–—*_")
    # A label on the map has room for one clause.
    text = re.split(r", |; | while | and then ", text)[0] if len(text) > 50 else text
    if not text or len(text) > 100 or text.endswith((":", "?")):
        raise UnusableError("not an activity")
    return text[0].lower() + text[1:] if text.split()[0].endswith("ing") else text
