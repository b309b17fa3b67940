"""A run's caps in tokens and in money, as the tokens that jobs may still be allowed."""

from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk_server.dispatch.ledger import Ledger
from townsfolk_workers.contract.messages import Announcement
from townsfolk_workers.contract.money import in_dollars

SPENT = "The token budget is spent; raise LLM_TOKEN_BUDGET to go on."


@dataclass
class Budget:
    ledger: Ledger
    tokens: int | None = None
    dollars: float | None = None

    def left(self, workers: Sequence[Announcement]) -> tuple[int | None, str]:
        """The tokens, if there is a cap, and what to tell the user should they be too few."""
        caps = [] if self.tokens is None else [(self.tokens - self.ledger.tokens, SPENT)]
        if self.dollars is None:
            return caps[0] if caps else (None, SPENT)
        for worker in workers:
            if worker.dearest_token is None:
                names = " or ".join(dict.fromkeys(model.name for model in worker.models))
                caps.append((0, f"A cap in money needs the price of {names}; give it in LLM_PRICES."))
            elif worker.dearest_token:
                # Any token might be of the dearest kind. Calls are then charged what they really cost.
                tokens = int((self.dollars - self.ledger.dollars) / worker.dearest_token)
                spent = f"The budget of {in_dollars(self.dollars)} is spent, or too low for one more call"
                caps.append((tokens, f"{spent}; raise LLM_COST_BUDGET to go on."))
        return min(caps) if caps else (None, SPENT)
