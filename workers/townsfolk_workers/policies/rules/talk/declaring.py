"""Putting a declaration in words. The wording of each kind is in `prompts/declarations.toml`."""

import tomllib
from importlib.resources import files

from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.policies.rules.language import gist
from townsfolk_workers.policies.rules.phrasing import author_of, phrase
from townsfolk_workers.thinking import Thinking

WORDING = tomllib.loads((files("townsfolk_workers") / "prompts" / "declarations.toml").read_text("utf-8"))


async def check_declaration(thinking: Thinking, declaration: Declaration, talk: Speak, line: str) -> None:
    """Raises `UnusableError` unless the line makes its point, and gives nothing else away."""
    point = declaration.point
    if point and (await gist.closest(thinking.embedder, gist.assertions(line), [point]))[2] < gist.SAME:
        raise UnusableError("the point is missing")
    if not point and await thinking.policy.gives_away(thinking, line, talk.others):
        raise UnusableError("a secret")


async def word_declaration(thinking: Thinking, declaration: Declaration, talk: Speak) -> Say | None:
    point, wording = declaration.point, WORDING[declaration.kind]
    lead = thinking.chance("declaration").choice(wording["openings"]) if thinking.world.in_english else ""
    opening = f"{lead} {point.rstrip('.')}".strip().replace('"', "'")

    async def use(text: str, cut: bool) -> Say:
        # A small model that rambles on has still said the point, which was its opening.
        rambled = cut and bool(point) and text.startswith(opening)
        line = answers.speech(opening if rambled else text, thinking.name, cut=cut and not rambled)
        line = answers.unretracted(line, opening) if point else line
        await check_declaration(thinking, declaration, talk, line)
        return Say(text=line, source=author_of(opening))

    return await phrase(
        thinking,
        "declare_small",
        opening,
        use,
        max_tokens=20,
        one_sentence=True,
        task=wording["scene"],
        lines=talk.lines[-1:],
        listener=talk.others[0],
        others=talk.others,
        point=point,
    )
