"""The embedded engine: a chat model in this process, on a GPU if there is one. Torch loads with the model."""

import asyncio
import gc
import os
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from typing import TYPE_CHECKING
from uuid import uuid4

from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.engine import Completion, ModelError, OnText, Request, SetupError
from townsfolk_workers.settings import EMBEDDED

if TYPE_CHECKING:
    from townsfolk_workers.models.embedded.decoding import Decoder, Task

SLOTS = 8
NEEDS = ("torch", "transformers", "sentence_transformers", "llguidance")


def check_installed(what: str = "The embedded engine", instead: str = "use Ollama or a hosted model") -> None:
    if not all(map(find_spec, NEEDS)):
        install = 'run `pip install ".[embedded]"` in the clone (or add [embedded] to the wheel\'s name)'
        raise SetupError(f"{what} needs PyTorch, which is not installed: {install}, or {instead}.")


class EmbeddedEngine:
    def __init__(self, name: str, threads: int, slots: int | None = None) -> None:
        self.name, self.slots = name, slots or SLOTS
        self.endpoint = f"embedded:{uuid4().hex[:8]}"
        self.device = ""
        # A thread that must wait for a core holds up all the others, so leave one to the server.
        self._threads = threads or max(1, min(8, (os.cpu_count() or 2) // 2))
        self._thread = ThreadPoolExecutor(1, "embedded-engine")
        self._decoder: Decoder | None = None
        self._tasks: list[Task] = []

    async def load(self, progress: OnText) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._load, progress)

    def _load(self, progress: OnText) -> None:
        if self._decoder:
            return
        check_installed()
        import torch
        import transformers

        from townsfolk_workers.models.embedded import decoding, hardware

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_num_threads(self._threads)
        self.device, dtype = hardware.device_and_type()
        if f"hf:{self.name}" == EMBEDDED:
            self.name = hardware.best_for(hardware.measure(self.device, dtype))
        folder = fetch(self.name, "LLM_MODEL", progress)
        progress(f"Loading {self.name} ({self.device}).")
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            tokenizer.apply_chat_template([{"role": "user", "content": ""}], tokenize=False)
            model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype).to(self.device)
            self._decoder = decoding.Decoder(model, tokenizer)
        except Exception as error:
            text = f"{self.name} cannot be loaded as a chat model ({_reason(error)}); check LLM_MODEL."
            raise SetupError(text) from error
        # Torch leaves a great many lasting objects, which every full collection would walk.
        gc.freeze()

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        from townsfolk_workers.models.embedded.decoding import Task

        loop = asyncio.get_running_loop()

        def tell(text: str) -> None:
            if on_text and not task.cancelled.is_set():
                loop.call_soon_threadsafe(on_text, text)

        task = Task(request, tell if on_text else None)
        # So that cancelling this call leaves the result to the decoder's thread.
        task.result.set_running_or_notify_cancel()
        self._tasks.append(task)
        self._thread.submit(self._work)
        try:
            return await asyncio.wrap_future(task.result)
        except Exception as error:
            text = f"{self.name} failed ({_reason(error)}); lower LLM_SLOTS, or choose a smaller model."
            raise ModelError(text) from error
        finally:
            task.cancelled.set()

    def _work(self) -> None:
        assert self._decoder
        while waiting := sorted(self._tasks, key=lambda task: task.on_text is None)[: self.slots]:
            self._decoder.step(waiting)
            for task in [task for task in list(self._tasks) if task.result.done()]:
                self._tasks.remove(task)

    def cost(self, tokens_in: int, tokens_out: int, tokens_cached: int = 0) -> float:
        return 0

    async def close(self) -> None:
        for task in list(self._tasks):
            task.cancelled.set()
        self._thread.shutdown(wait=False, cancel_futures=True)


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:200].rstrip(".") or type(error).__name__
