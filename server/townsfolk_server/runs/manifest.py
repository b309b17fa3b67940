"""A run's manifest: how it was made. It names no address and no key, so it can be published."""

import hashlib
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel, TypeAdapter

from townsfolk_server.runs import upgrade
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.world_changes import digest_of
from townsfolk_workers.contract.messages import ModelFacts, Part
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.sheet import Parameters
from townsfolk_worlds.world import World

META = "manifest"
VERSION = version("townsfolk")
EVERYONE = "everyone"
MODEL, JUDGEMENT, CODE = "model", "judgement (LLM_JUDGEMENT)", "source of own code"
SAMPLING = ("temperature", "top_p")
Settings = dict[str, dict[str, Any]]
"""By `EVERYONE`, and by each resident who differs."""


class Stretch(Frozen):
    """What thought for a run from some moment on. A run can be resumed on another model or version."""

    since: float
    version: str | None = VERSION
    """None if the run is older than manifests."""
    models: tuple[ModelFacts, ...]
    code: dict[str, str] = {}
    """A digest of the source of each of the researcher's own parts."""

    def is_like(self, other: "Stretch") -> bool:
        return (self.version, self.models, self.code) == (other.version, other.models, other.code)


STRETCHES = TypeAdapter(list[Stretch])


class Manifest(BaseModel):
    world: str
    world_digest: str
    """Of the world as the run has it: with its cast, prompts and parameters."""
    residents: list[str]
    start: str
    seed: int
    mode: str
    embedding_model: str
    stretches: list[Stretch]
    sampling: Settings
    """None leaves the choice to each prompt, or to the model's server."""
    without: dict[str, list[str]]
    parts: list[Part]
    prompts: Settings
    """A digest of each prompt that is not the built-in one."""
    parameters: Settings
    """Those that are not at their defaults."""

    def methods(self) -> dict[str, str]:
        """In words, by heading."""
        facts = thinking_of(self.stretches)
        parts = [f"{p.role} {p.name} for {', '.join(p.residents) or EVERYONE}" for p in self.parts]
        return {
            "World": f"{self.world} ({self.world_digest}), {len(self.residents)} residents",
            "Start": f"{self.start}, {self.mode}",
            "Seed": str(self.seed),
            **{name[0].upper() + name[1:]: text or "not recorded" for name, text in facts.items()},
            "Embedding model": self.embedding_model or "none",
            "Sampling": _in_words(self.sampling),
            "Turned off": "; ".join(f"{', '.join(off)} for {who}" for who, off in self.without.items())
            or "nothing",
            "Own parts": "; ".join(parts) or "none",
            "Own prompts": _in_words(self.prompts) or "none",
            "Parameters": _in_words(self.parameters) or "the defaults",
        }


def stretches_of(records: Records) -> list[Stretch]:
    if stored := records.meta(META):
        return STRETCHES.validate_json(stored)
    models = upgrade.models_without_manifest(records)
    return [Stretch(since=records.info.began, version=None, models=(facts,)) for facts in models]


def manifest_of(records: Records) -> Manifest:
    info, world = records.info, records.world
    usual = Parameters().model_dump(mode="json")
    own = {sheet.name: sheet.parameters.model_dump(mode="json") for sheet in world.residents}
    parameters = _settings(world.parameters.model_dump(mode="json"), own)
    parameters[EVERYONE] = {k: v for k, v in parameters[EVERYONE].items() if v != usual[k] or k in SAMPLING}
    without = {EVERYONE: [name for name, on in info.faculties if not on]}
    without |= {sheet.name: list(sheet.without) for sheet in world.residents}
    return Manifest(
        world=world.name,
        world_digest=digest_of(world),
        residents=list(own),
        start=world.calendar.iso(info.began),
        seed=info.seed,
        mode=info.mode,
        embedding_model=info.embedding_model,
        stretches=stretches_of(records),
        sampling=_only(parameters, SAMPLING),
        without={who: off for who, off in without.items() if off},
        parts=list(info.parts),
        prompts=_prompts(world),
        parameters=_only(parameters, usual.keys() - SAMPLING),
    )


def thinking_of(stretches: list[Stretch]) -> dict[str, str]:
    """What runs must share to be pooled. A fact is empty if it was not recorded."""

    def in_turn(values: Iterable[object]) -> str:
        return ", then ".join(dict.fromkeys(str(value) for value in values if value))

    def by_role(field: str) -> str:
        return in_turn(
            " and ".join(
                f"{value}{f' for {m.role}' if m.role else ''}"
                for m in s.models
                if (value := getattr(m, field))
            )
            for s in stretches
        )

    code = in_turn(", ".join(f"{name} ({digest})" for name, digest in s.code.items()) for s in stretches)
    return {
        "version of Townsfolk": in_turn(stretch.version for stretch in stretches),
        MODEL: by_role("name"),
        JUDGEMENT: by_role("judgement"),
        "context (LLM_CONTEXT)": by_role("context"),
        "thinking first (LLM_THINKING)": in_turn(
            "yes" if m.thinking else "no" for s in stretches if s.version for m in s.models
        ),
    } | ({CODE: code} if code else {})


def differences(a: Mapping[str, str], b: Mapping[str, str]) -> list[str]:
    """Of the facts that both have."""
    return [
        f"{name} ({a[name]} against {b[name]})"
        for name in a
        if a[name] and b.get(name, "") not in ("", a[name])
    ]


def sampling_of(world: World) -> dict[str, str]:
    """As a fact for `differences`."""
    values = dict.fromkeys(
        _in_words({"": s.parameters.model_dump(include=set(SAMPLING))}) for s in world.residents
    )
    return {"sampling": "; ".join(values)}


def _settings(shared: dict[str, Any], own: Settings) -> Settings:
    apart = {name: {k: v for k, v in values.items() if v != shared[k]} for name, values in own.items()}
    return {EVERYONE: shared} | apart


def _only(settings: Settings, keys: Iterable[str]) -> Settings:
    wanted = set(keys)
    kept = {who: {k: v for k, v in values.items() if k in wanted} for who, values in settings.items()}
    return {who: values for who, values in kept.items() if values}


def _prompts(world: World) -> Settings:
    texts = {EVERYONE: world.prompts} | {sheet.name: sheet.prompts for sheet in world.residents}
    return {
        who: {name: hashlib.sha256(text.encode()).hexdigest()[:8] for name, text in own.items()}
        for who, own in texts.items()
        if own
    }


def _in_words(settings: Settings) -> str:
    return "; ".join(
        ", ".join(f"{key} {'default' if value is None else value}" for key, value in values.items())
        + (f" for {who}" if who else "")
        for who, values in settings.items()
    )
