"""How often something may be done."""

import time


class Allowance:
    """`burst` at once, and `rate` a second from then on."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._counted = min(self._left + (now - self._counted) * self._rate, self._burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
