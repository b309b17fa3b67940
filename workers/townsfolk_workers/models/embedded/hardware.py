"""Where the embedded engine runs, and the best model that keeps a live pace there."""

import shutil
import time
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import torch
from huggingface_hub import constants, try_to_load_from_cache

SMALL = "HuggingFaceTB/SmolLM2-360M-Instruct"
CAPABLE = {"Qwen/Qwen3-14B": 14.8e9, "Qwen/Qwen3-8B": 8.2e9, "HuggingFaceTB/SmolLM3-3B": 3.1e9}
"""With their numbers of parameters, the best first."""
READING, WRITING = 400, 10
"""Tokens a second at which a reply begins within about two seconds, and comes faster than it is read."""
HEADROOM = 1.35
"""Memory for a model at work, as a multiple of its weights."""
SIDE = 8192
"""Of the matrix that speed is measured on. It must be too large for a processor's cache."""


class Hardware(NamedTuple):
    memory: float
    """Free bytes where the weights would be."""
    bytes_each: int
    reading: float
    writing: float
    """Both in parameters a second: divided by a model's size, they are its tokens a second."""


def device_and_type() -> tuple[str, Any]:
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return "cuda", torch.bfloat16 if native else torch.float16
    if torch.backends.mps.is_available():
        return "mps", torch.bfloat16 if torch.backends.mps.is_macos_or_newer(14, 0) else torch.float16
    # With Intel's matrix unit, bfloat16 reads a prompt several times faster. Without, it is slower.
    capabilities: dict[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
    return "cpu", torch.bfloat16 if capabilities.get("amx_bf16") else torch.float32


def measure(device: str, dtype: Any) -> Hardware:
    memory = psutil.virtual_memory().available
    if device == "cuda":
        memory = torch.cuda.mem_get_info()[0]
    elif device == "mps":
        memory = min(memory, torch.mps.recommended_max_memory())
    if memory < min(CAPABLE.values()) * dtype.itemsize:
        return Hardware(memory, dtype.itemsize, 0, 0)
    weights = torch.full((SIDE, SIDE), 1 / SIDE, device=device, dtype=dtype)

    def pace(tokens: int) -> float:
        x, best = torch.ones((tokens, SIDE), device=device, dtype=dtype), float("inf")
        for _ in range(4):
            began = time.perf_counter()
            # Reading a number back waits for a GPU to finish.
            torch.nn.functional.linear(x, weights)[0, 0].item()
            best = min(best, time.perf_counter() - began)
        return tokens * SIDE**2 / best

    return Hardware(memory, dtype.itemsize, pace(64), pace(1))


def best_for(hardware: Hardware) -> str:
    for name, size in CAPABLE.items():
        fits = size * hardware.bytes_each * HEADROOM <= hardware.memory
        fast = hardware.reading / size >= READING and hardware.writing / size >= WRITING
        if fits and fast and _has_disk_for(name, size):
            return name
    return SMALL


def _has_disk_for(name: str, size: float) -> bool:
    if isinstance(try_to_load_from_cache(name, "model.safetensors.index.json"), str):
        return True
    cache = Path(constants.HF_HUB_CACHE).absolute()
    folder = next(folder for folder in (cache, *cache.parents) if folder.exists())
    return shutil.disk_usage(folder).free > 2 * size * HEADROOM
