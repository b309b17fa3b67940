"""The address of a model server, as a user may write it, and who may be sent a key."""

import re
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

ROUTE = re.compile(r"/(?:chat/completions|embeddings|models)$")
"""People paste the address of one route, from their provider's example."""


class Address:
    """Raises `ValueError` for what is no address, without repeating it: it may be a misplaced key."""

    def __init__(self, text: str, key: str = "") -> None:
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            self.host, self.port = parts.hostname or "", parts.port
        except ValueError:
            self.host = ""
        if not re.fullmatch(r"[\w.:%-]+", self.host) or parts.scheme not in ("", "http", "https"):
            raise ValueError("write an address such as http://localhost:11434/v1")
        self.query = dict(parse_qsl(parts.query))
        self.key = "" if key == "none" else key
        private = (value for name, value in self.query.items() if name != "api-version")
        self._secrets = [self.key, unquote(parts.password or ""), *private]
        self.guessed = not parts.scheme
        """Whether the scheme was left out."""
        self.scheme = parts.scheme or self._guess_scheme()
        path = ROUTE.sub("", parts.path.rstrip("/"))
        self.path = path or ("/openai/v1" if self.host.endswith(".azure.com") else "/v1")
        self.url = SplitResult(self.scheme, parts.netloc, self.path, "", "").geturl()
        self.origin = f"{self.scheme}://{parts.netloc.rpartition('@')[2]}"

    def __str__(self) -> str:
        """Without a password or a query."""
        return self.origin + self.path

    def _guess_scheme(self) -> str:
        if self.is_loopback:
            return "http"
        return (
            "http" if not any(self._secrets) and (self.is_nearby or self.port not in (None, 443)) else "https"
        )

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback or ip_address(self.host).is_unspecified
        except ValueError:
            return self.host == "localhost" or self.host.endswith(".localhost")

    @property
    def is_nearby(self) -> bool:
        """On this machine, or on a private network."""
        try:
            return not ip_address(self.host).is_global
        except ValueError:
            return "." not in self.host or self.host.endswith((".localhost", ".local", ".lan", ".internal"))

    def may_share_key_with(self, other: "Address") -> bool:
        if self.is_loopback and other.is_loopback:
            return self.host == other.host or {self.host, other.host} <= {"localhost", "127.0.0.1", "::1"}
        return self.host == other.host and other.scheme in (self.scheme, "https")

    def without_secrets(self, text: str) -> str:
        """A server may quote a key, whole or with its middle starred out."""
        for secret in self._secrets:
            text = text.replace(secret, "…") if len(secret) > 3 else text
        return re.sub(r"[\w-]*\*{3,}[\w-]*", "…", text)
