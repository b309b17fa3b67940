"""What a call costs: by the user's own prices, or else by the list in genai-prices."""

import re
from collections.abc import Callable
from contextlib import suppress

from townsfolk_workers.address import Address
from townsfolk_workers.settings import prices_in

Tariff = Callable[[int, int, int], float]
"""US dollars, from the tokens read, the tokens written, and how many of those read were cached."""
NEVER_LOCAL = re.compile(r"gpt-\d|o\d|claude|gemini|grok", re.IGNORECASE)
"""Nobody has the weights of these, so a local server that offers one is a proxy."""


def own_tariff(model: str, prices: str) -> Tariff | None:
    own = prices_in(prices)
    if not (found := own.get(model.casefold()) or own.get("")):
        return None
    return lambda read, written, cached: (
        ((read - cached) * found.read + written * found.written + cached * found.cached) / 1e6
    )


def listed_tariff(model: str, address: Address) -> Tariff | None:
    """None if the price is unknown."""
    if address.is_nearby and not NEVER_LOCAL.match(model.rpartition("/")[2]):
        if model.endswith(("-cloud", ":cloud")):
            return None
        if not address.key:
            return lambda *_: 0
    # Its list takes half a second to load, which a local model should not pay.
    from genai_prices import Usage, calc_price

    def listed(name: str, url: str | None) -> Tariff:
        def tariff(read: int, written: int, cached: int) -> float:
            usage = Usage(input_tokens=read, output_tokens=written, cache_read_tokens=cached)
            return float(calc_price(usage, name, provider_api_url=url).total_price)

        tariff(1, 1, 0)
        return tariff

    # A gateway that the list does not know is taken to charge what the model's maker does.
    plain = re.sub(r":(?:nitro|floor|exacto|online)$", "", model.removeprefix("models/"))
    for name, url in ((plain, str(address)), (plain.rpartition("/")[2], None)):
        with suppress(LookupError):
            return listed(name, url)
    return None
