"""Showing a reply as it is written, unless it is a yes that the books will not let stand."""

from contextlib import suppress

from pydantic import ValidationError

from townsfolk_workers.models import answers
from townsfolk_workers.models.engine import OnText
from townsfolk_workers.policies.model import favours, proposals, reading
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.meanings import Asking, Meaning, Turn
from townsfolk_workers.policies.rules.language import copying
from townsfolk_workers.thinking import Thinking


def has_hitch(thinking: Thinking, setting: Setting, meaning: Meaning) -> bool:
    """Whether the answer will be thought over again."""
    if isinstance(meaning, Asking):
        return bool(favours.hitch_in(thinking, favours.request_of(thinking, setting, meaning)))
    return bool(proposals.hitch_in(thinking, setting, meaning))


def showing(thinking: Thinking, setting: Setting) -> OnText | None:
    """For the text of a `Turn` so far. None if nobody waits for the words."""
    tell = thinking.model.on_words

    def on_text(text: str) -> None:
        with suppress(ValidationError):
            written = answers.object_so_far(text)
            # The answer comes last, and may be a yes.
            turn = Turn.model_validate({"answer": "yes"} | written)
            meaning = turn.heard if "answer" in written else _foreseen(setting, turn.heard)
            if tell and turn.say and not has_hitch(thinking, setting, reading.in_context(setting, meaning)):
                tell(turn.say)

    return on_text if tell else None


def _foreseen(setting: Setting, meaning: Meaning) -> Meaning:
    """With details from the talk, since the model's own follow its words. These decide nothing else."""
    line, words = setting.last_line, f"{setting.words} {meaning.gist}"
    details = {
        "time": copying.only_time(setting.words),
        "thing": next((name for name in setting.things if copying.has_name(words, name)), ""),
        "to": next((name for name in setting.people if copying.has_name(words, name)), ""),
        **dict.fromkeys(("where", "message", "deed"), line),
    }
    fields = type(meaning).model_fields
    return meaning.model_copy(update={name: details[name] for name in details if name in fields})
