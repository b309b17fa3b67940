"""The model takes stock of a talk, and reads its last line if that went unanswered."""

from dataclasses import replace

from townsfolk_workers.contract.jobs import Remember
from townsfolk_workers.models import answers
from townsfolk_workers.policies.choices import Heard, Stock
from townsfolk_workers.policies.model import acts, reading
from townsfolk_workers.policies.model.meanings import CHATTING, Labelled
from townsfolk_workers.policies.rules.talk import remembering
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source


class Summary(Stock):
    heard: Labelled = CHATTING


async def take_stock(thinking: Thinking, talk: Remember) -> tuple[Stock, Source, Heard]:
    last = next(reversed(reading.unanswered(thinking, talk.lines)), None)
    setting = acts.setting_in(thinking, last.speaker if last else talk.others[0], talk.lines, [])

    async def use(answer: Summary) -> tuple[Stock, Source, Heard]:
        texts = {name: getattr(answer, name).strip() for name in ("memo", "plan", "relationship")}
        cleaned = {name: answers.prose(text) if len(text) > 5 else "" for name, text in texts.items()}
        stock, made_of = Stock(summary=answers.prose(answer.summary), feeling=answer.feeling, **cleaned), None
        if last:
            heard = CHATTING if reading.is_imagined(setting, answer.heard) else answer.heard
            made_of = await reading.impression_of(thinking, setting, heard, last.text, outside=last.player)
        return stock, "model", await reading.heard_in(thinking, talk.lines, made_of)

    left_out = ["Reminisce", "my_reply", *["heard"] * (not last)]
    limits = setting.limits(thinking.world, requests=False, left_out=left_out)
    taken = await thinking.model.ask(
        "remember",
        Summary,
        use,
        max_tokens=340,
        limits=replace(limits, options={**limits.options, "feeling": (-1, 0, 1)}),
        others=talk.others,
        listener=talk.others[0],
        bond=thinking.memory.relationship(talk.others[0]),
        visitor=any(line.player for line in talk.lines),
        lines=talk.lines,
        unanswered=last is not None,
        # A world's own prompt may still ask after this.
        appointments=False,
        **acts.prompt_values(thinking, setting),
    )
    return taken or (
        await remembering.summarise(thinking, talk),
        "estimate",
        await reading.heard_in(thinking, talk.lines),
    )
