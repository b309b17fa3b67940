"""Writing several answers at once, a token of each at a step, held to their schemas by llguidance."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

import llguidance.hf
import llguidance.numpy
import numpy as np
import torch
from jinja2 import TemplateError

from townsfolk_workers.models.embedded import caches
from townsfolk_workers.models.engine import Completion, OnText, Request, without_system_role

CHUNKS = {"cpu": 48, "mps": 256, "cuda": 512}
"""Prompt tokens read between looks at whether a call was cancelled, or a player is waiting."""
TOP_K = 40
REPEAT_PENALTY = 1.1


@dataclass(eq=False)
class Task:
    request: Request
    on_text: OnText | None
    """Someone is waiting for these words, so other tasks stand still for it."""
    result: Future[Completion] = field(default_factory=Future)
    cancelled: threading.Event = field(default_factory=threading.Event)
    tokens: list[int] = field(default_factory=list)
    """The prompt, and then the answer."""
    prompt_length: int = 0
    known: int = 0
    read: int = 0
    cache: Any = None
    matcher: Any = None
    random: Any = None


class Decoder:
    """For one thread. Each prompt is read alone, which wastes nothing on padding and can reuse a prefix."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer = model, tokenizer
        named = model.generation_config.eos_token_id
        self._ends = {tokenizer.eos_token_id, *(named if isinstance(named, list) else [named])} - {None}
        size = max(model.config.get_text_config().vocab_size, len(tokenizer))
        self._vocabulary = llguidance.hf.from_tokenizer(tokenizer, n_vocab=size)
        self._mask = llguidance.numpy.allocate_token_bitmask(1, size)
        self._prefixes = caches.Prefixes(model.config)
        self._joins = caches.can_join(caches.new_cache(model.config))
        self._chunk = max(CHUNKS[model.device.type], 192 if model.dtype == torch.bfloat16 else 0)
        self._batch: list[Task] = []
        self._batch_cache: Any = None

    @torch.inference_mode()  # type: ignore[untyped-decorator]
    def step(self, tasks: list[Task]) -> None:
        """Do a little work. A task is over when its `result` is done, which a fault also makes it."""
        urgent = [task for task in tasks if task.on_text] or tasks
        reading = [task for task in urgent if not task.tokens or task.read < task.prompt_length]
        active = reading[:1] or (urgent if self._joins else urgent[:1])
        try:
            if over := [task for task in tasks if task.cancelled.is_set()]:
                active = over
                self._finish(dict.fromkeys(over, ""))
            elif reading:
                self._read_prompt(active[0])
            else:
                self._write(active)
        except Exception as error:
            for task in {*active, *self._batch}:
                if not task.result.done():
                    task.result.set_exception(error)
            self._batch, self._batch_cache = [], None

    def _begin(self, task: Task) -> None:
        request = task.request
        messages = [{"role": role, "content": content} for role, content in request.messages]
        opening = messages.pop()["content"] if messages[-1]["role"] == "assistant" else ""
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        try:
            text = self._tokenizer.apply_chat_template(messages, **options)
        except TemplateError:
            text = self._tokenizer.apply_chat_template(without_system_role(messages), **options)
        task.tokens = list(self._tokenizer.encode(text + opening, add_special_tokens=False))
        task.prompt_length, task.random = len(task.tokens), np.random.default_rng(request.seed)
        task.known, task.cache = self._prefixes.longest(task.tokens)
        task.read = task.known
        if request.schema:
            spacing = {"whitespace_pattern": " ?"}
            grammar = llguidance.LLMatcher.grammar_from_json_schema(request.schema, defaults=spacing)
            task.matcher = llguidance.LLMatcher(self._vocabulary, grammar)

    def _read_prompt(self, task: Task) -> None:
        if not task.tokens:
            self._begin(task)
        chunk = task.tokens[task.read : task.read + self._chunk]
        logits = self._logits([chunk], task.cache)
        task.read += len(chunk)
        if task.read == task.prompt_length:
            # The next prompt in line often begins alike, and is read before this one is answered.
            self._prefixes.keep(task.tokens.copy(), task.cache)
            self._take([task], logits)

    def _write(self, tasks: list[Task]) -> None:
        if tasks != self._batch:
            self._part()
            self._batch_cache = caches.joined([task.cache for task in tasks]) if tasks[1:] else tasks[0].cache
            self._batch = list(tasks)
            for task in tasks:
                task.cache = None
        padding = {}
        if tasks[1:]:
            read = torch.tensor([[task.read] for task in tasks], device=self._model.device)
            longest = max(task.read for task in tasks)
            places = torch.arange(longest + 1, device=self._model.device)
            padding = {"attention_mask": (places >= longest - read).long(), "position_ids": read}
        logits = self._logits([task.tokens[-1:] for task in tasks], self._batch_cache, **padding)
        for task in tasks:
            task.read += 1
        self._take(tasks, logits)

    def _part(self) -> None:
        """Give each task of the batch a cache of its own again."""
        for row, task in enumerate(self._batch):
            task.cache = (
                caches.row_of(self._batch_cache, row, task.read) if self._batch[1:] else self._batch_cache
            )
        self._batch, self._batch_cache = [], None

    def _logits(self, tokens: list[list[int]], cache: Any, **padding: Any) -> Any:
        ids = torch.tensor(tokens, device=self._model.device)
        return self._model(ids, cache=cache, logits_to_keep=1, **padding).logits[:, -1].float().cpu().numpy()

    def _take(self, tasks: list[Task], logits: Any) -> None:
        texts = {task: self._extend(task, row) for task, row in zip(tasks, logits, strict=True)}
        self._finish({task: text for task, text in texts.items() if text is not None})

    def _extend(self, task: Task, logits: Any) -> str | None:
        """Choose a token. Returns the whole answer, if that was its last."""
        request, matcher = task.request, task.matcher
        if matcher:
            llguidance.numpy.fill_next_token_bitmask(matcher, self._mask)
            allowed = np.unpackbits(self._mask[0].view(np.uint8), count=len(logits), bitorder="little")
            logits[allowed == 0] = -np.inf
        else:
            used = list(set(task.tokens[task.prompt_length :]))
            logits[used] -= np.abs(logits[used]) * (REPEAT_PENALTY - 1)
        token = sample(logits, request.temperature, task.random, request.top_p or 1)
        if token not in self._ends:
            task.tokens.append(token)
        answer = task.tokens[task.prompt_length :]
        text: str = self._tokenizer.decode(answer, skip_special_tokens=True)
        if stops := [text.index(stop) for stop in request.stop if stop in text]:
            return text[: min(stops)]
        if token in self._ends:
            return text
        if task.on_text:
            task.on_text(text)
        whole = matcher and matcher.consume_token(token) and matcher.is_stopped()
        return text if whole or len(answer) >= request.max_tokens else None

    def _finish(self, texts: dict[Task, str]) -> None:
        if any(task in self._batch for task in texts):
            self._part()
        for task, text in texts.items():
            self._prefixes.keep(task.tokens[: task.read], task.cache)
            written = len(task.tokens) - task.prompt_length
            cut = written >= task.request.max_tokens
            task.result.set_result(Completion(text, task.prompt_length, written, cut, task.known))


def sample(logits: Any, temperature: float, random: np.random.Generator, top_p: float = 1) -> int:
    best = np.argpartition(logits, -TOP_K)[-TOP_K:]
    odds = np.exp((logits[best].astype(np.float64) - logits.max()) / max(temperature, 1e-3))
    # The unlikely tail is where a small model's nonsense comes from.
    odds[odds < 0.05] = 0
    order = np.argsort(-odds)
    odds[order[odds[order].cumsum() - odds[order] >= top_p * odds.sum()]] = 0
    return int(random.choice(best, p=odds / odds.sum()))
