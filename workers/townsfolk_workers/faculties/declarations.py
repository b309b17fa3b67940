"""The lines that secrets, knowledge and conviction call for, in place of ordinary talk."""

from townsfolk_workers.contract.entries import Shared
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking

TURNS = range(2, 6)
"""The lines of a talk at which something may be brought up unasked."""


def has_the_floor(thinking: Thinking, talk: Speak) -> bool:
    return (
        len(talk.lines) in TURNS and not talk.leaving and not thinking.policy.holds_the_floor(talk.lines[-1])
    )


async def declare(thinking: Thinking, declaration: Declaration, talk: Speak) -> bool:
    """True if it could be put in words, and is the resident's next line."""
    said = await thinking.policy.word_declaration(thinking, declaration, talk)
    if said is None:
        return False
    thinking.intents.append(said)
    if secret := declaration.secret:
        thinking.memory.attend([secret])
        for person in talk.others:
            thinking.record(Shared(person=person, memories=(secret.id,)))
        # Being a secret of this talk, it makes one of the talk's summary too.
        text = f"I confided in {' and '.join(talk.others)}: {declaration.point}"
        triple = (thinking.name, "confided in", talk.others[0])
        await thinking.memory.store(text, triple, origin="seen", secret=True, talk=talk.talk, importance=6)
    return True
