"""Which names a player may have."""

import re
import unicodedata
from collections.abc import Iterable

from townsfolk_server.core.orders import CRIER
from townsfolk_server.core.town import RefusedError
from townsfolk_server.protocol import MAX_NAME

PUNCTUATION = " -_.'’"
BLANK_LETTERS = "\u115f\u1160"
LOOKALIKE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK"}
ERASED = "Erased visitor"
"""With a number, it stands where an erased player's name stood."""

_LOOKALIKES = str.maketrans("013457lаеорсухмтκοι", "oieastiaeopcyxmtkoi")
_STAFF_WORDS = """admin admins administrator administrador administrateur moderator moderators moderador
moderateur mod mods staff sysop sysadmin system server townsfolk official teacher gamemaster админ
администратор модератор"""
_STAFF_ALONE = "owner host operator support root gm referee narrator developer management"
_STAFF_UNSPACED = re.compile(
    "管理[员員者人]|版主|站长|房主|群主|系[统統]|官方|客服|老[师師]|運営|관리자|운영자"
)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")


def skeleton(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or width."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    if not skeleton(name) or any(
        c in BLANK_LETTERS or (c not in PUNCTUATION and unicodedata.category(c)[0] not in "LMN") for c in name
    ):
        raise RefusedError("name", "A name is made of letters, digits, spaces, hyphens and apostrophes.")
    if len(name) > MAX_NAME:
        raise RefusedError("name", f"A name has at most {MAX_NAME} letters.")
    if len({unicodedata.name(letter, "?").split()[0] for letter in name} & LOOKALIKE_SCRIPTS) > 1:
        raise RefusedError("name", "Write your name in one alphabet.")
    return name


def _as_read(word: str) -> str:
    """The same for words that a glance would confuse: "Adm1n", "AdmIn" and "Adminn"."""
    return re.sub(r"(.)\1+", r"\1", skeleton(word).translate(_LOOKALIKES).replace("rn", "m"))


def passes_for_staff(name: str) -> bool:
    staff, alone = ({_as_read(word) for word in words.split()} for words in (_STAFF_WORDS, _STAFF_ALONE))
    whole = _as_read(re.sub(r"^the\b|[\d\W_]+$", "", name, flags=re.IGNORECASE))
    parts = (*re.split(r"[\W_]+", name), *_WORD.findall(name))
    # Doubled letters are folded, so "Mood" would be read as "mod".
    words = {_as_read(part) for part in parts if skeleton(part) != "mood"}
    long = tuple(_as_read(word) for word in ("admin", "moderator", "townsfolk"))
    return bool(
        words & staff
        or (whole in staff | alone and skeleton(name) != "mood")
        or whole.startswith(long)
        or whole.endswith(long)
        or _STAFF_UNSPACED.search(name)
    )


def check_new_name(name: str, residents: Iterable[str]) -> None:
    """Raises `RefusedError`."""
    # Residents hear and speak of people by their first names.
    claims = {skeleton(name), skeleton(name.split()[0])}
    for resident in residents:
        if claims & {skeleton(resident), skeleton(resident.split()[0])}:
            raise RefusedError("name_taken", f"{resident} lives here; choose a different name.")
    if skeleton(name) == skeleton(CRIER):
        raise RefusedError("name_taken", f"{CRIER} speaks for the town; choose a different name.")
    if passes_for_staff(name) or skeleton(name).startswith(skeleton(ERASED)):
        raise RefusedError("name_staff", "That name could pass for the town's staff; choose another.")
