"""A model for each resident, or for each kind of resident, as `LLM_MODELS` says."""

from collections.abc import Mapping

from townsfolk_workers.contract.messages import ModelFacts
from townsfolk_workers.models.asking import Model
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import LEAST_TOKENS, BusyError, Engine, ModelError, OnText, Request
from townsfolk_workers.scenes.exam import judgement_of
from townsfolk_workers.settings import ModelSettings, parts_in, roles_of
from townsfolk_worlds.sheet import Sheet


async def examine(engine: Engine, settings: ModelSettings, embedder: Embedder, progress: OnText) -> Model:
    progress(f"Finding out what {engine.name} can judge.")
    model = Model(engine, "model", settings.llm_context, thinks=settings.llm_thinking)
    model.judgement = await judgement_of(model, settings, embedder)
    # A capable model needs this too, if a run gives it the rules policy.
    model.continues = await _continues(engine)
    return model


class Casting:
    """The models besides the usual one. Each is examined apart, so small and capable ones can mix."""

    def __init__(self, settings: ModelSettings, given: Mapping[str, Model] | None = None) -> None:
        """Models that are `given`, by role, stand in place of `LLM_MODELS`."""
        self._settings, self._given = settings, given
        self._parts = parts_in(settings.llm_models) if given is None else {role: role for role in given}
        self._engines: dict[str, Engine] = {}
        self._models: dict[str, Model] = dict(given or {})

    async def load(self, usual: Model, embedder: Embedder, progress: OnText) -> None:
        """Raises `ModelError`: a model that was named is never replaced. May be called again."""
        for name in dict.fromkeys(self._parts.values()):
            if name == usual.engine.name or self._given is not None:
                continue
            settings = self._settings.model_copy(update={"llm_model": name})
            if name not in self._engines:
                self._engines[name] = engine_for(await choose_model(settings))
            await self._engines[name].load(progress)
            if name not in self._models:
                self._models[name] = await examine(self._engines[name], settings, embedder, progress)

    def model_for(self, sheet: Sheet, usual: Model) -> Model:
        name = next((self._parts[role] for role in roles_of(sheet) if role in self._parts), "")
        return self._models.get(name, usual)

    def all(self, usual: Model) -> list[Model]:
        return [usual, *self._models.values()]

    def facts(self, usual: Model) -> tuple[ModelFacts, ...]:
        models = {"": usual} | {role: self._models.get(name, usual) for role, name in self._parts.items()}
        return tuple(
            ModelFacts(
                role=role,
                name=model.engine.name,
                judgement=model.judgement,
                context=model.context,
                continues=model.continues,
                thinking=self._settings.llm_thinking,
            )
            for role, model in models.items()
        )

    async def close(self) -> None:
        for engine in self._engines.values():
            await engine.close()


async def _continues(engine: Engine) -> bool:
    """Whether the server carries on from an unfinished answer, as Ollama does. Some refuse to."""
    messages = (("user", "Count from 1 to 9."), ("assistant", "1, 2, 3, 4,"))
    try:
        completion = await engine.complete(Request(messages, LEAST_TOKENS, temperature=0))
    except BusyError:
        raise
    except ModelError:
        return False
    return completion.text.strip().startswith("5")
