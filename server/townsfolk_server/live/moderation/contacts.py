"""Finding ways to reach someone outside the town: phone numbers, addresses, links and handles.

A visitor's country is unknown and a number may be half remembered, so this goes by shape and not by validity.
"""

import re
import unicodedata

_ENGLISH = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "oh")
_DIGIT_WORDS = {
    word: str(value % 10)
    for words in (_ENGLISH, "零一二三四五六七八九〇幺")
    for value, word in enumerate(words)
}
_SPELT = re.compile("|".join(rf"\b{word}\b" if word.isascii() else word for word in _DIGIT_WORDS))
_NO_PHONE = re.compile(
    r"(?<![\d.-])(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"  # A date.
    r"|(?:1\d|20)\d\d ?- ?(?:1\d|20)\d\d"  # Years.
    r"|[0-2]?\d[:.][0-5]\d(?: ?- ?[0-2]?\d[:.][0-5]\d)?"  # Times.
    r"|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}0{5,})(?![\d]|[.-]\d)"  # A large round number.
)
_PHONE = re.compile(r"\d(?:[\s().\-–—/_*,]{0,3}\d){6,}")
_ENDINGS = "com|net|org|edu|gov|io|gg|me|co|tv|ly|app|dev|xyz|info|uk|cn|de|fr|ru|jp|ca|au"
_STREETS = (
    "street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd|terrace|crescent|court|ct|close|way|place"
    "|square|gardens|grove|highway|parkway"
)
_NO_STREET = "a|an|the|of|in|on|at|to|by|my|your|our|this|that|and|or|is|am|pm|from|down|up|for|per"
_MEASURES = "minutes?|mins?|hours?|days?|miles?|steps?|o'clock|people"
_SERVICES = "snap(?:chat)?|insta(?:gram)?|ig|discord|telegram|whatsapp|tiktok|wechat|kik|skype|facebook|qq"
_OTHERS = re.compile(
    r"[\w.+-]+ ?(?:@|[(\[]at[)\]]) ?[\w-]+(?:\.| dot | ?[(\[]dot[)\]] ?)[a-z]{2,}"
    rf"|\w+ at [\w-]+ dot (?:{_ENDINGS})\b"
    rf"|https?://|\bwww\.\w|[a-z\d][a-z\d-]+\.(?:{_ENDINGS})(?![a-z\d'])"
    r"|(?<![\w@])@[a-z_][\w.]{2,}"
    rf"|\b(?:my (?:{_SERVICES})(?: name| id| handle)? is|(?:{_SERVICES}) ?:) ?\w"
    rf"|\b(?:add|dm|text|message|follow|find) me on (?:{_SERVICES})\b"
    rf"|(?<![\d:])\d{{1,5}}[a-z]?,? (?:(?!(?:{_NO_STREET}|{_MEASURES})\b)[\w'.]+ ){{1,3}}(?:{_STREETS})\b"
    r"|\b[a-z]{1,2}\d[a-z\d]? \d(?![ap]m)[a-z]{2}\b"  # A British postcode.
    r"|(?:stra(?:ss|ß)e|str\.|straat) ?\d|\d,? (?:rue|avenida|calle) \w"
    r"|[路街巷弄道] ?\d+ ?[号號]|\d+ ?(?:号楼|栋|幢|单元) ?\d|(?:微信|qq)号?[是为:]? ?[a-z\d_]{4,}"
)


def has_contact(text: str) -> bool:
    marks = unicodedata.normalize("NFKC", text).casefold()
    plain = " ".join("".join(c for c in marks if unicodedata.category(c) != "Cf").split())
    figures = _SPELT.sub(lambda word: _DIGIT_WORDS[word[0]], plain)
    return bool(_PHONE.search(_NO_PHONE.sub("#", figures)) or _OTHERS.search(plain))
