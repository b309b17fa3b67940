"""Turns English sentences to or about someone into their own words."""

import re

from townsfolk_worlds.calendar import MONTHS, WEEKDAYS
from townsfolk_worlds.kinds import guess_place_kind

_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?|\S")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_SECOND = {
    **{"your": "my", "yours": "mine", "yourself": "myself"},
    **{"you're": "I'm", "you've": "I've", "you'll": "I'll", "you'd": "I'd"},
}
_THIRD = {
    "he": {"his": "my", "himself": "myself", "he's": "I'm"},
    "she": {"her": "my", "herself": "myself", "she's": "I'm"},
    "they": {"their": "my", "themselves": "myself", "they're": "I'm"},
}
_IRREGULAR = {
    **{"is": "am", "are": "am", "were": "was", "was": "was", "has": "have", "does": "do", "goes": "go"},
    **{"isn't": "am not", "aren't": "am not", "weren't": "wasn't", "hasn't": "haven't", "doesn't": "don't"},
}
_ADVERBS = {"also", "always", "often", "never", "sometimes", "just", "still", "now"}
# After one of these, a person is the subject of a clause; after any other word, its object.
_CLAUSE_OPENERS = {
    *("and", "but", "so", "or", "that", "which", "whom", "who", "what", "when", "where", "while", "if"),
    *("because", "since", "though", "although", "as", "until", "how", "why", "then", "point", "time"),
    *("think", "thinks", "know", "knows", "hope", "believe", "feel", "said", "says", "wish"),
}
_AUXILIARIES = {"are", "were", "have", "had", "will", "would", "can", "should", "must", "don't", "do"}
_LEADING_WORDS = {"and", "or", "to", "as", "in", "at", "with", "for", "about", "on", "a", "the", "that"}
_PROPER_NAME = re.compile(r"([\w']+),? ([A-Z][a-z]+(?: [A-Z][a-z]+)*)")
_BEFORE_A_PLACE = {"at", "in", "on", "near", "from", "the", "a", "an"}
_PEOPLE = {
    "she": "woman|girl|lady|wife|(?:grand)?(?:mother|daughter)|mum|mom|sister|aunt|niece|girlfriend",
    "he": "man|boy|husband|(?:grand)?(?:father|son)|dad|brother|uncle|nephew|boyfriend",
    "they": "people|children|parents|friends|neighbou?rs|customers|students",
}
_ANYONE = "friend|neighbou?r|boss|cousin|partner|child|colleague|rival"
_VERBS = {
    *("is", "has", "does", "goes", "loves", "likes", "lives", "works", "spends", "wants", "eats"),
    *("stands", "teaches", "returns", "closes", "opens", "enjoys", "hates", "writes", "talks", "runs"),
}


def first_person(text: str, name: str) -> str:
    """`text` as `name` would say it. What is not English, or is about others, is left alone.

    So is a text in the third person whose "he" or "she" could be someone else.
    """
    first = name.split()[0] if name.strip() else name
    myself = rf"(?:{re.escape(name)}|{re.escape(first)}(?! [A-Z]))"
    if '"' in text or "“" in text:
        # Whom a quoted "you" means is not ours to change.
        quoted = iter(_QUOTED.findall(text))
        if (bare := _QUOTED.sub("\0", text)) != text and not _QUOTED.fullmatch(text.strip()):
            return re.sub("\0", lambda _: next(quoted, ""), first_person(bare, name))
    sentences = split_sentences(text)
    about_me: list[int] = []
    passages: list[str] = []
    for n, sentence in enumerate(sentences):
        if re.match(rf"(?:Also, )?{myself}(?=['’]s\b| [a-z])", sentence):
            passages.append(re.sub(rf"\b{myself}\b", "someone", sentence))
        elif n - 1 in about_me and re.match(r"(?:Also, )?(s?he|they|his|her)\b", sentence, re.I):
            passages[-1] += f" {sentence}"
        else:
            continue
        about_me.append(n)
    if not any(_may_mean_another(passage, pronoun_in(text)) for passage in passages):
        for n in about_me:
            sentences[n] = _from_third(re.sub(rf"\b{myself}['’]s\b", "my", sentences[n]), myself, text)
    result = " ".join(map(_from_second, sentences))
    return text if result.split() == text.split() else result[:1].upper() + result[1:]


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])(?<!\bMr\.)(?<!\bDr\.)(?<!\bMrs\.)\s+", text.strip())


def _may_mean_another(passage: str, pronoun: str) -> bool:
    """Whether the pronoun comes after a mention of someone else."""
    if not pronoun:
        return False
    forms = re.compile(rf"\b(?:{'|'.join([pronoun, *_THIRD[pronoun]])})\b", re.IGNORECASE)
    ends = [found.end() for found in re.finditer(rf"\b(?:{_PEOPLE[pronoun]}|{_ANYONE})\b", passage)]
    other_sex = _PEOPLE.get({"she": "he", "he": "she"}.get(pronoun, ""))
    for found in _PROPER_NAME.finditer(passage):
        lead, name = found.groups()
        is_a_place = lead in _BEFORE_A_PLACE or (lead in ("to", "of", "for") and guess_place_kind(name))
        is_of_the_other_sex = other_sex and re.search(
            rf"\b(?:{other_sex})(?: of \w+ years)?,? $", passage[: found.start(2)]
        )
        if not (is_a_place or is_of_the_other_sex or name in (*WEEKDAYS, *MONTHS)):
            ends.append(found.end())
    return bool(ends and forms.search(passage, min(ends)))


def pronoun_in(text: str) -> str:
    """The pronoun by which a text speaks of its subject, or "" if it uses none."""
    used = re.search(r"\b(?:([Hh]e|[Hh]is)|([Ss]he|[Hh]er)|They)\b", text)
    return "" if not used else "he" if used[1] else "she" if used[2] else "they"


def _from_second(sentence: str) -> str:
    sentence = re.sub(r"\b[Yy]ou (two|both)\b", "we", sentence)
    sentence = re.sub(r"\b[Yy]ou and ((?:[A-Z]\w+ ?)+?) (?=[a-z])", r"\1 and I ", sentence)
    tokens = list(_WORD.finditer(sentence))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    changes: dict[int, str] = {}
    for n, word in enumerate(words):
        if word in _SECOND:
            changes[n] = _SECOND[word]
        elif word == "you":
            subject = _opens_clause(words, n) or "".join(words[n + 1 : n + 2]) in _AUXILIARIES
            changes[n] = "I" if subject else "me"
            verb = _verb_after(words, n)
            if subject and words[verb : verb + 1] in (["are"], ["were"], ["aren't"], ["weren't"]):
                changes[verb] = _IRREGULAR[words[verb]]
    return _rewrite(sentence, tokens, changes)


def _from_third(sentence: str, myself: str, whole: str) -> str:
    sentence = re.sub(rf"\b{myself}\b", "I", sentence, count=1)
    pronoun = pronoun_in(whole)
    tokens = list(_WORD.finditer(sentence))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    changes: dict[int, str] = {}
    in_relative_clause = False
    for n, word in enumerate(words):
        following = "".join(words[n + 1 : n + 2])
        in_relative_clause = word == "who" or (in_relative_clause and word not in ("i", pronoun))
        if word in ("i", pronoun):
            changes[n] = "I"
            if (verb := _verb_after(words, n)) < len(words):
                changes[verb] = _agree(words[verb])
        elif (word, pronoun) == ("her", "she") and (following in _LEADING_WORDS or not following.isalpha()):
            changes[n] = "me"
        elif word in _THIRD.get(pronoun, ()):
            changes[n] = _THIRD[pronoun][word]
        elif word in ("and", ",") and following in _VERBS and not in_relative_clause:
            changes[n + 1] = _agree(following)
    return _rewrite(sentence, tokens, changes)


def _opens_clause(words: list[str], n: int) -> bool:
    return n == 0 or not words[n - 1][0].isalpha() or words[n - 1] in _CLAUSE_OPENERS


def _verb_after(words: list[str], n: int) -> int:
    n += 1
    while n < len(words) and (words[n] in _ADVERBS or words[n].endswith("ly")):
        n += 1
    return n


def _agree(verb: str) -> str:
    """A verb as it follows "I"."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    if verb.endswith(("ches", "shes", "sses", "xes")):
        return verb[:-2]
    return verb if verb.endswith("ss") else verb.removesuffix("s")


def _rewrite(sentence: str, tokens: list[re.Match[str]], changes: dict[int, str]) -> str:
    for n in sorted(changes, reverse=True):
        word = changes[n][0].upper() + changes[n][1:] if n == 0 else changes[n]
        sentence = sentence[: tokens[n].start()] + word + sentence[tokens[n].end() :]
    return sentence
