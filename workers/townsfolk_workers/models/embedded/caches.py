"""A model's state for a prompt: kept for later prompts, and joined with others' to be decoded together.

An attention layer has keys and values for each token, and can be cut back to any prefix. A recurrent layer,
as in Qwen3.5, has one state for the whole, and cannot.
"""

import copy
import operator
from collections import deque
from collections.abc import Callable
from itertools import takewhile
from typing import Any

import torch
from transformers import DynamicCache
from transformers.cache_utils import DynamicLayer, DynamicSlidingWindowLayer

KEPT = 4
"""Prompts whose state is kept, so that a speaker's prefix survives other residents' turns."""
RECURRENT = ("conv_states", "recurrent_states")


def new_cache(config: Any) -> Any:
    cache = DynamicCache(config=config)
    # A sliding layer drops old tokens, and then cannot be cut back. The mask keeps to the window anyway.
    cache.layers = [DynamicLayer() if type(old) is DynamicSlidingWindowLayer else old for old in cache.layers]
    return cache


def is_plain(cache: Any) -> bool:
    return all(type(layer) is DynamicLayer for layer in cache.layers)


def can_join(cache: Any) -> bool:
    """Other kinds of layer count their own tokens, which padding would upset."""
    return all(type(layer).__name__ in ("DynamicLayer", "LinearAttentionLayer") for layer in cache.layers)


def _rebuilt(
    caches: list[Any], by_token: Callable[[list[Any]], Any], whole: Callable[[list[Any]], Any]
) -> Any:
    """A cache like the first, each of whose tensors is made from that tensor of them all."""
    made = copy.copy(caches[0])
    made.layers = []
    for layers in zip(*(cache.layers for cache in caches), strict=True):
        layer = copy.copy(layers[0])
        for name, value in vars(layers[0]).items():
            if name in ("keys", "values") and value is not None:
                setattr(layer, name, by_token([getattr(other, name) for other in layers]))
            elif name in RECURRENT:
                states = {n: [getattr(other, name)[n] for other in layers] for n in value}
                setattr(layer, name, {n: None if s[0] is None else whole(s) for n, s in states.items()})
            elif isinstance(value, dict | torch.Tensor):
                setattr(layer, name, copy.deepcopy(value))
        made.layers.append(layer)
    return made


def joined(caches: list[Any]) -> Any:
    """The shorter are padded on the left."""

    def padded(tensors: list[Any]) -> Any:
        longest = max(tensor.shape[-2] for tensor in tensors)
        return torch.cat([torch.nn.functional.pad(t, (0, 0, longest - t.shape[-2], 0)) for t in tensors])

    return _rebuilt(caches, padded, torch.cat)


def row_of(cache: Any, row: int, length: int) -> Any:
    """One of those that were joined, which has read `length` tokens."""
    return _rebuilt(
        [cache], lambda t: t[0][row : row + 1, :, -length:].clone(), lambda t: t[0][row : row + 1].clone()
    )


class Prefixes:
    def __init__(self, config: Any) -> None:
        self._config = config
        self._kept: deque[tuple[list[int], Any]] = deque(maxlen=KEPT)

    def keep(self, tokens: list[int], cache: Any) -> None:
        if tokens and is_plain(cache):
            others = [kept for kept in self._kept if kept[0] != tokens[: len(kept[0])]]
            self._kept = deque([*others, (tokens, cache)], maxlen=KEPT)

    def longest(self, prompt: list[int]) -> tuple[int, Any]:
        """How much of the prompt is known, short of its last token, and the state for that."""

        def common(kept: tuple[list[int], Any]) -> int:
            return sum(takewhile(bool, map(operator.eq, kept[0], prompt[:-1])))

        best = max(self._kept, key=common, default=None)
        if best is None or not (length := common(best)):
            return 0, new_cache(self._config)
        # A layer grows into a new tensor, so the kept one can be shared.
        return length, _rebuilt([best[1]], lambda tensors: tensors[0][:, :, :length], torch.cat)
