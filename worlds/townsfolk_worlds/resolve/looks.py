"""What a resident looks like, where their file does not say."""

from zlib import crc32

from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.sheet import Look

_HAIR_STYLES = {
    "he": ("short", "curly", "short", "spiky"),
    "she": ("long", "bun", "ponytail", "bob", "curly"),
}
_GREY_FROM = 65


def look_of(spec: ResidentSpec, pronouns: str) -> Look:
    """Hair that suits their pronouns and age. The browser draws the rest from the name."""
    styles = _HAIR_STYLES.get(pronouns, ("",))
    usual = {
        "hair_style": styles[crc32(spec.name.encode()) % len(styles)],
        "hair": "grey" if spec.age >= _GREY_FROM else "",
    }
    return Look.model_validate(usual | spec.look.model_dump(exclude_defaults=True))
