"""The lines that secrets, knowledge and conviction call for, in place of ordinary talk."""

from townsfolk_workers.contract.entries import Shared
from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking

TURNS = range(2, 6)
"""The lines of a talk at which something may be brought up unasked."""


def has_the_floor(thinking: Thinking, talk: Speak) -> bool:
    return (
        len(talk.lines) in TURNS and not talk.leaving and not thinking.policy.holds_the_floor(talk.lines[-1])
    )


async def declare(thinking: Thinking, declaration: Declaration, talk: Speak) -> None:
    """Make it the resident's next line, if it can be put in words."""
    if said := await thinking.policy.word_declaration(thinking, declaration, talk):
        await note_declared(thinking, declaration, talk, said)


async def note_declared(thinking: Thinking, declaration: Declaration, talk: Speak, said: Say) -> None:
    thinking.intents.append(said)
    if secret := declaration.secret:
        thinking.memory.attend([secret])
        for person in talk.others:
            thinking.record(Shared(person=person, memories=(secret.id,)))
        # Being a secret of this talk, it makes one of the talk's summary too.
        text = f"I confided in {' and '.join(talk.others)}: {declaration.point}"
        triple = (thinking.name, "confided in", talk.others[0])
        await thinking.memory.store(text, triple, origin="seen", secret=True, talk=talk.talk, importance=6)
