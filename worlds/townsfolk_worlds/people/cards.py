"""Character cards: V1, V2 and V3, as JSON or in the text of a PNG."""

import re
from base64 import b64decode
from typing import Any

from townsfolk_worlds.art import portrait_of
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import decode, open_picture
from townsfolk_worlds.files.tables import parse_json
from townsfolk_worlds.people.character import Character, printable
from townsfolk_worlds.people.description import describe

_FOR_A_CHAT = {
    "system_prompt": "the system prompt",
    "post_history_instructions": "the post-history instructions",
    "first_mes": "greetings",
    "alternate_greetings": "greetings",
    "group_only_greetings": "greetings",
    "mes_example": "example messages",
    "creator_notes": "the creator's notes",
    "tags": "tags",
    "extensions": "extensions",
}


def is_card(data: dict[str, Any]) -> bool:
    return str(data.get("spec")).startswith("chara_card") or bool(
        "name" in data and data.keys() & {"description", "personality", "first_mes"}
    )


def read_png_card(content: bytes, file: str) -> Character:
    """Raises WorldError."""
    image = open_picture(content, file)
    chunks = {key.lower(): value for key, value in getattr(image, "text", {}).items()}
    if not (packed := chunks.get("ccv3") or chunks.get("chara")):
        raise WorldError(
            f'"{file}" is a picture with no character in it. Sites and editors often strip that: '
            "download the card again, or use its JSON."
        )
    try:
        text = decode(b64decode(packed + "=="), file)
    except ValueError:
        raise WorldError(f'The character in "{file}" is damaged. Export the card again.') from None
    character = read_card(parse_json(text, file), file)
    character.pictures["portrait"] = portrait_of(image)
    return character


def read_card(card: dict[str, Any], file: str) -> Character:
    """Raises WorldError."""
    data = card["data"] if isinstance(card.get("data"), dict) else card
    character = Character(file)
    character.call(_text(data, "name"))
    if not character.name:
        raise WorldError(f'"{file}" is a card with no name. Give the character one.')
    book = data.get("character_book")
    entries = book.get("entries") if isinstance(book, dict) else None
    lore = [
        _text(entry, "content")
        for entry in (entries if isinstance(entries, list) else ())
        if isinstance(entry, dict) and entry.get("enabled", True)
    ]
    texts = [
        _text(data, "description"),
        _text(data, "personality"),
        "\n".join([_text(data, "scenario"), *lore]),
    ]
    if sum(map(len, texts)) > limits.CHARACTER_LENGTH:
        raise WorldError(
            f'"{file}" has over {limits.CHARACTER_LENGTH:,} characters of text. Shorten its lorebook.'
        )
    for n, text in enumerate(texts):
        describe(character, _expanded(text, character.name), is_personality=n == 1)
    left_out = [what for key, what in _FOR_A_CHAT.items() if data.get(key)]
    for asset in data["assets"] if isinstance(data.get("assets"), list) else ():
        uri = _text(asset, "uri") if isinstance(asset, dict) else ""
        if uri.startswith("data:image/") and asset.get("type") == "icon" and not character.pictures:
            try:
                character.pictures["portrait"] = portrait_of(
                    open_picture(b64decode(uri.partition(",")[2]), file)
                )
            except (WorldError, ValueError):
                left_out.append("an icon that cannot be read")
        elif uri != "ccdefault:":
            left_out.append("assets")
    character.leave_out(left_out)
    return character


def _text(data: dict[str, Any], key: str) -> str:
    return printable(value) if isinstance(value := data.get(key), str) else ""


def _expanded(text: str, name: str) -> str:
    """With the macros of the specification filled in, but for the user's."""
    text = re.sub(r"(?i)\{\{char\}\}|<char>|<bot>", lambda _: name, text)
    text = re.sub(r"(?i)\{\{(?:random|pick)::?([^,:{}]{0,200})[^{}]{0,2000}\}\}", r"\1", text)
    return re.sub(r"(?im)\{\{(?://|comment:|hidden_key:)[^{}]{0,2000}\}\}|^@@.*", "", text)
