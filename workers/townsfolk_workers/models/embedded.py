"""The embedded engine: a small chat model in this process, held to a schema by llguidance."""

import asyncio
import copy
import operator
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from typing import Any
from uuid import uuid4

import numpy as np

from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.engine import Completion, ModelError, OnText, Request

CACHES = 3
"""Prompts whose attention state is kept, so that a speaker's prefix survives other residents' turns."""
CHUNK = 48
"""Prompt tokens read between looks at whether the call was cancelled."""
TOP_K = 40
REPEAT_PENALTY = 1.1


class EmbeddedEngine:
    """One call at a time: on a CPU, reading prompts is most of the cost and batching does not lower it."""

    slots = 1

    def __init__(self, name: str, threads: int) -> None:
        self.name = name
        self.endpoint = f"embedded:{uuid4().hex[:8]}"
        # A thread that must wait for a core holds up all the others, so leave one to the server.
        self._threads = threads or max(1, min(8, (os.cpu_count() or 2) // 2))
        self._thread = ThreadPoolExecutor(1, "embedded-engine")
        self._model: Any = None
        self._caches: list[tuple[list[int], Any]] = []

    async def load(self, progress: OnText) -> None:
        if self._model is None:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._load, progress)

    def _load(self, progress: OnText) -> None:
        folder = fetch(self.name, "LLM_MODEL", progress)
        progress(f"Loading {self.name}.")
        import llguidance.hf
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_num_threads(self._threads)
        # Most CPUs lack bfloat16 arithmetic and read a prompt several times slower with it.
        device, dtype = ("cuda", torch.bfloat16) if torch.cuda.is_available() else ("cpu", torch.float32)
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            self._tokenizer.apply_chat_template([{"role": "user", "content": ""}], tokenize=False)
            model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype).to(device)
        except Exception as error:
            raise ModelError(
                f"{self.name} is not a chat model that can be loaded; check LLM_MODEL."
            ) from error
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer, n_vocab=model.config.vocab_size)
        self._model = model

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        loop, cancelled = asyncio.get_running_loop(), threading.Event()

        def tell(text: str) -> None:
            if on_text and not cancelled.is_set():
                loop.call_soon_threadsafe(on_text, text)

        try:
            return await loop.run_in_executor(self._thread, self._generate, request, tell, cancelled)
        finally:
            cancelled.set()

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _generate(self, request: Request, tell: OnText, cancelled: threading.Event) -> Completion:
        import llguidance.numpy

        prompt = self._prompt(request)
        seen, cache = self._cache_for(prompt)
        matcher = self._matcher(request)
        mask = llguidance.numpy.allocate_token_bitmask(1, self._model.config.vocab_size)
        random = np.random.default_rng(request.seed)
        unread, text = prompt[len(seen) :], ""
        answer: list[int] = []
        while len(answer) < request.max_tokens and not cancelled.is_set():
            logits = self._read(unread[:CHUNK], cache)
            seen += unread[:CHUNK]
            if unread := unread[CHUNK:]:
                continue
            if matcher:
                llguidance.numpy.fill_next_token_bitmask(matcher, mask)
                llguidance.numpy.apply_token_bitmask_inplace(logits, mask)
            else:
                used = list(set(answer))
                logits[used] -= np.abs(logits[used]) * (REPEAT_PENALTY - 1)
            token = sample(logits, request.temperature, random, request.top_p or 1)
            if token == self._tokenizer.eos_token_id:
                break
            answer.append(token)
            unread, text = [token], self._tokenizer.decode(answer, skip_special_tokens=True)
            if stops := [text.index(stop) for stop in request.stop if stop in text]:
                text = text[: min(stops)]
                break
            tell(text)
            if matcher and matcher.consume_token(token) and matcher.is_stopped():
                break
        self._caches = [*self._caches[1 - CACHES :], (seen, cache)]
        return Completion(text, len(prompt), len(answer), cut=len(answer) >= request.max_tokens)

    def _prompt(self, request: Request) -> list[int]:
        messages = [{"role": role, "content": content} for role, content in request.messages]
        opening = messages.pop()["content"] if messages[-1]["role"] == "assistant" else ""
        text = self._tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
        return list(self._tokenizer.encode(text + opening, add_special_tokens=False))

    def _matcher(self, request: Request) -> Any:
        from llguidance import LLMatcher

        if request.schema is None:
            return None
        grammar = LLMatcher.grammar_from_json_schema(request.schema, defaults={"whitespace_pattern": " ?"})
        return LLMatcher(self._vocabulary, grammar)

    def _cache_for(self, prompt: list[int]) -> tuple[list[int], Any]:
        """The longest kept prefix of the prompt, short of its last token, with its attention state."""
        from transformers import DynamicCache

        def common(kept: tuple[list[int], Any]) -> int:
            return sum(takewhile(bool, map(operator.eq, kept[0], prompt[:-1])))

        best = max(self._caches, key=common, default=None)
        if best is None or not (length := common(best)):
            return [], DynamicCache(config=self._model.config)
        cache = copy.deepcopy(best[1])
        if surplus := len(best[0]) - length:
            cache.crop(-surplus)
        return prompt[:length], cache

    def _read(self, tokens: list[int], cache: Any) -> Any:
        import torch

        with torch.inference_mode():
            ids = torch.tensor([tokens], device=self._model.device)
            return self._model(ids, cache=cache, logits_to_keep=1).logits[0, -1].float().cpu().numpy()


def sample(logits: Any, temperature: float, random: np.random.Generator, top_p: float = 1) -> int:
    best = np.argpartition(logits, -TOP_K)[-TOP_K:]
    odds = np.exp((logits[best].astype(np.float64) - logits.max()) / max(temperature, 1e-3))
    # The unlikely tail is where a small model's nonsense comes from.
    odds[odds < 0.05] = 0
    order = np.argsort(-odds)
    odds[order[odds[order].cumsum() - odds[order] >= top_p * odds.sum()]] = 0
    return int(random.choice(best, p=odds / odds.sum()))
