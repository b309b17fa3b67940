"""What thinking has cost so far, and what has gone wrong lately."""

import logging
from collections import deque

from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost, Trouble
from townsfolk_workers.contract.jobs import Call, Decision

log = logging.getLogger(__name__)


class Ledger:
    def __init__(self, records: Records) -> None:
        sql = "SELECT purpose, count(*), sum(tokens_in), sum(tokens_out), sum(seconds) FROM calls GROUP BY 1"
        self.costs = {
            purpose: Cost(purpose=purpose, calls=calls, tokens_in=sent, tokens_out=got, seconds=seconds)
            for purpose, calls, sent, got, seconds in records.query(sql)
        }
        self.troubles: deque[Trouble] = deque(maxlen=20)
        self._latencies: deque[float] = deque(maxlen=20)
        self._asked = 0
        for decision, count in records.query(
            "SELECT value, count(*) FROM jobs, json_each(decisions) GROUP BY 1"
        ):
            self.decided(Decision.model_validate_json(decision), count)

    def __str__(self) -> str:
        return f"{self.calls:,} calls, {self.tokens:,} tokens"

    def _cost(self, purpose: str) -> Cost:
        return self.costs.setdefault(purpose, Cost(purpose=purpose))

    def called(self, call: Call) -> None:
        cost = self._cost(call.purpose)
        cost.calls += 1
        cost.tokens_in += call.tokens_in
        cost.tokens_out += call.tokens_out
        cost.seconds += call.seconds
        if not call.error:
            self._latencies.append(call.seconds)

    def decided(self, decision: Decision, count: int = 1) -> None:
        if decision.fallback or decision.source == "model" or decision.phrased:
            self._asked += count
        if decision.fallback:
            self._cost(decision.purpose).fallbacks += count

    def trouble(self, time: float, text: str) -> None:
        if not self.troubles or self.troubles[0].text != text:
            log.warning("%s", text)
            self.troubles.appendleft(Trouble(time=time, text=text))

    @property
    def calls(self) -> int:
        return sum(cost.calls for cost in self.costs.values())

    @property
    def tokens(self) -> int:
        return sum(cost.tokens_in + cost.tokens_out for cost in self.costs.values())

    @property
    def latency(self) -> float:
        return sum(self._latencies) / max(len(self._latencies), 1)

    @property
    def fallback_share(self) -> float:
        """Of the questions put to the model, those that got nothing usable."""
        return sum(cost.fallbacks for cost in self.costs.values()) / max(self._asked, 1)
