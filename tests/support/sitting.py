"""One resident's mind, put to single jobs with no town around it."""

from townsfolk_workers.assembly import assemble
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.messages import Faculties, Setup
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.models.asking import Asker
from townsfolk_workers.think import think
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR, day_of


def sheet_of(world, first_name):
    return next(sheet for sheet in world.residents if sheet.first_name == first_name)


class Sitting:
    """`mind` is the researcher's view, with dormant memories. Jobs get it without them, as on a worker."""

    def __init__(self, world, first_name, model, embedder, without=()):
        faculties = Faculties(**dict.fromkeys(without, False))
        self.setup = Setup(world=world, seed=0, embedding_model="words", faculties=faculties)
        self.sheet, self.mind, self.now = sheet_of(world, first_name), Mind(), 9 * HOUR
        self._model, self._embedder, self.prompts = model, embedder, []
        self.on_words = None

    def full_name(self, name):
        return next((s.name for s in self.setup.world.residents if s.first_name == name), name)

    async def think(self, question, *percepts, **fields):
        self.now += 60
        job = jobs.Job(
            id=1,
            resident=self.sheet.name,
            question=question,
            log_length=self.mind.length,
            time=self.now,
            due=self.now,
            address=self.sheet.home,
            activity="resting",
            percepts=percepts,
            **fields,
        )
        assembly = assemble(self.setup, self.sheet.name, self._model.judgement, {})
        thinking = Thinking(
            job,
            self.setup,
            self.mind.fork().shed(),
            assembly,
            Asker(self._model),
            self._embedder,
            self.on_words,
        )
        result = await think(thinking)
        for entry in result.entries:
            self.mind.apply(entry)
        self.prompts += ["\n".join(text for _, text in call.messages) for call in result.calls]
        return result

    def percept(self, kind, subject, text, **fields):
        subject = self.full_name(subject)
        outside = kind == "whisper" or all(s.name != subject for s in self.setup.world.residents)
        usual = {"time": self.now, "address": self.sheet.home, "player": outside}
        return jobs.Percept(kind=kind, subject=subject, text=text, **usual | fields)

    async def notice(self, kind, subject, *texts, **fields):
        return await self.think(jobs.React(), *(self.percept(kind, subject, t, **fields) for t in texts))

    async def hear(self, speaker, text):
        return await self.notice("heard", speaker, text)

    async def reply(self, speaker, text, turn=1, **fields):
        """What they say to this, as the line after `turn` lines of a talk."""
        heard = self.percept("heard", speaker, text, talk=1)
        before = [jobs.Line(speaker=self.sheet.name, text="Good day.")] * (turn - 1)
        lines = (*before, jobs.Line(speaker=heard.subject, text=text, player=heard.player))
        result = await self.think(jobs.Speak(talk=1, others=(heard.subject,), lines=lines), heard, **fields)
        return next((intent.text for intent in result.intents if isinstance(intent, jobs.Say)), "")

    async def chatter(self, listener, chances=20):
        """All that they say over many chances to bring something up."""
        return " ".join([await self.reply(listener, "Fine weather.", turn=2) for _ in range(chances)])

    async def sleep(self, **fields):
        day = day_of(self.now)
        self.now = day * DAY + 22 * HOUR
        result = await self.think(jobs.Dream(day=day), **fields)
        self.now = (day + 1) * DAY + 9 * HOUR
        return result

    def within_reach(self):
        return " ".join(m.text for m in self.mind.memories if m.id not in self.mind.dormant)

    def conviction(self, doctrine):
        return self.mind.growth.conviction(self.sheet, self.setup.world.lore.doctrines[doctrine])
