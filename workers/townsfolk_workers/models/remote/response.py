"""Reading a server's answer, and its count of tokens."""

from typing import Any

from townsfolk_workers.models.engine import Completion, count_tokens


class Response:
    """Gathered from one body, or from the chunks of a stream."""

    def __init__(self, finish: str | None = None, usage: dict[str, Any] | None = None) -> None:
        self.text, self.thoughts, self.finish, self.usage = "", "", finish, usage or {}

    def add(self, body: dict[str, Any], field: str) -> bool:
        """Whether the text has grown."""
        before, self.usage = len(self.text), body.get("usage") or self.usage
        for choice in body.get("choices") or ():
            self.finish = choice.get("finish_reason") or self.finish
            message = choice.get(field) or {}
            self.thoughts += str(message.get("reasoning") or message.get("reasoning_content") or "")
            content = message.get("content") or ""
            # Mistral's thinking models answer in parts.
            self.text += content if isinstance(content, str) else "".join(p.get("text", "") for p in content)
        return len(self.text) > before

    def completion(self, prompt_guess: int) -> Completion:
        usage = self.usage
        read = int(usage.get("prompt_tokens") or prompt_guess)
        written = int(usage.get("completion_tokens") or count_tokens(self.thoughts + self.text))
        # Gemini and xAI count thinking only in the total.
        hidden = max(int(usage.get("total_tokens") or 0) - read - written, 0)
        thought = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or hidden
        if self.thoughts and not thought:
            thought = written * len(self.thoughts) // len(self.thoughts + self.text)
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
        return Completion(
            self.text,
            read,
            written + hidden,
            cut=self.finish == "length",
            tokens_cached=min(int(cached or usage.get("prompt_cache_hit_tokens") or 0), read),
            tokens_reasoning=int(thought),
        )
