"""How often something may be done."""

import time


class Allowance:
    """`burst` at once, and `rate` a second from then on."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted = float(burst), time.monotonic()

    def wait_for(self, amount: float = 1) -> float:
        """Seconds until that much is there."""
        now = time.monotonic()
        self._left, self._counted = min(self._left + (now - self._counted) * self._rate, self._burst), now
        return max(amount - self._left, 0) / self._rate

    def spend(self, amount: float = 1) -> bool:
        if self.wait_for(amount):
            return False
        self._left -= amount
        return True

    def give_back(self, amount: float = 1) -> None:
        self._left += amount
