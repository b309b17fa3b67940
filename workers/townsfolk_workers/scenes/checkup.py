"""Checking a choice of models part by part, for `townsfolk doctor` and the admin console."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack

from townsfolk_workers.address import Address
from townsfolk_workers.contract.inspection import Finding, Progress
from townsfolk_workers.contract.money import in_dollars
from townsfolk_workers.models import estimates
from townsfolk_workers.models.asking import FAILURES_IN_A_ROW, Model
from townsfolk_workers.models.casting import examine
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.embedded import EmbeddedEngine
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import Engine, ModelError
from townsfolk_workers.scenes.cases import shipped_scenes
from townsfolk_workers.scenes.exam import exam_scenes
from townsfolk_workers.scenes.playing import play
from townsfolk_workers.scenes.scoring import quick
from townsfolk_workers.settings import ModelSettings, parts_in

Tell = Callable[[Finding | Progress], None]
VERDICTS = {"model": "It makes the decisions.", "estimate": "It supplies the words; estimates decide."}


async def check_models(settings: ModelSettings, residents: int, tell: Tell, *, scenes: bool = False) -> bool:
    """Whether all is well. It stops at the first part that fails."""
    async with AsyncExitStack() as stack:
        checkup = _Checkup(tell, stack)
        try:
            await checkup.run(settings, residents, scenes=scenes)
        except ModelError as error:
            tell(Finding(part=checkup.part, phrase="{error}", values={"error": str(error)}, sound=False))
            return False
    return True


class _Checkup:
    def __init__(self, tell: Tell, stack: AsyncExitStack) -> None:
        self.part, self._tell, self._stack = "Endpoint", tell, stack

    def _say(self, phrase: str, **values: object) -> None:
        self._tell(Finding(part=self.part, phrase=phrase, values={k: str(v) for k, v in values.items()}))

    def _progress(self, text: str) -> None:
        self._tell(Progress(text=text))

    def _engine(self, chosen: ModelSettings) -> Engine:
        engine = engine_for(chosen)
        self._stack.push_async_callback(engine.close)
        return engine

    async def run(self, settings: ModelSettings, residents: int, *, scenes: bool) -> None:
        engine = self._engine(chosen := await choose_model(settings))
        if isinstance(engine, EmbeddedEngine):
            self._say("The embedded engine.")
        else:
            self._say("{address} answers.", address=Address(chosen.llm_base_url, chosen.llm_api_key))
        self.part = "Model"
        await engine.load(self._progress)
        self._say("{model} is loaded.", model=engine.name)
        self.part = "Speed"
        speed = await estimates.measure(engine)
        rates = {"read": f"{speed.reading:,.0f}", "written": f"{speed.writing:,.0f}"}
        self._say("About {read} tokens a second read, and {written} written.", **rates)
        self.part, embedder = "Embeddings", Embedder(chosen.embedding_for("English"), chosen)
        await embedder.load(self._progress)
        self._say("{model} is loaded.", model=embedder.name)
        self.part = "Judgement"
        model = await examine(engine, chosen, embedder, self._progress)
        self._say(VERDICTS[model.judgement] + " (LLM_JUDGEMENT)" * (chosen.llm_judgement != "probe"))
        self.part = "Talk"
        self._say('Invited out, a resident said: "{reply}"', reply=await _reply_of(model, embedder))
        self.part = "LLM_MODELS"
        for name in sorted(set(parts_in(chosen.llm_models).values()) - {engine.name}):
            own = await choose_model(chosen.model_copy(update={"llm_model": name}))
            await (other := self._engine(own)).load(self._progress)
            cast = await examine(other, own, embedder, self._progress)
            await _reply_of(cast, embedder)
            self._say(f"{{model}} talks. {VERDICTS[cast.judgement]}", model=name)
        self._estimate(model, residents, speed)
        if scenes:
            self.part = "Scenes"
            await self._play_quick_scenes(model, embedder)

    def _estimate(self, model: Model, residents: int, speed: estimates.Speed) -> None:
        self.part, day = "A day", estimates.day_for(model.engine, model.judgement, residents, speed)
        self._say(
            "{residents} residents take about {calls} calls, {tokens} tokens and {minutes} minutes, "
            "one call at a time.",
            residents=residents,
            calls=f"{day.calls:,}",
            tokens=f"{round(day.tokens, -3):,}",
            minutes=f"{day.seconds / 60:,.0f}",
        )
        self.part = "Cost"
        if day.dollars is None:
            self._say("The price of {model} is not known; give it in LLM_PRICES.", model=model.engine.name)
        elif day.dollars:
            phrase = "About {dollars} a game day: less with cached prompts, and more if it thinks first."
            self._say(phrase, dollars=in_dollars(day.dollars))
        else:
            self._say("Nothing is charged.")

    async def _play_quick_scenes(self, model: Model, embedder: Embedder) -> None:
        chosen, passed = quick(await asyncio.to_thread(shipped_scenes)), 0
        for number, scene in enumerate(chosen):
            self._tell(Progress(steps=(number, len(chosen))))
            passed += not (await play(scene, model, embedder)).faults
        self._say("{passed} of {count} quick scenes passed.", passed=passed, count=len(chosen))


async def _reply_of(model: Model, embedder: Embedder) -> str:
    """To a real prompt, since a server may answer small ones and no others. Raises `ModelError`."""
    for scene in (await asyncio.to_thread(exam_scenes))[:FAILURES_IN_A_ROW]:
        if reply := (await play(scene, model, embedder)).reply:
            return reply
    raise ModelError(f"{model.engine.name} gave no usable reply in three talks; choose another model.")
