"""What thinking has cost so far, and what has gone wrong lately."""

import logging
from collections import deque

from townsfolk_server.runs.costs import totals_of
from townsfolk_server.runs.manifest import Stretch
from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost, Trouble
from townsfolk_workers.contract.jobs import Call, Decision
from townsfolk_workers.contract.money import in_dollars

log = logging.getLogger(__name__)
TOO_FEW_TO_JUDGE = 4


class Ledger:
    def __init__(self, records: Records) -> None:
        totals = totals_of(records.query)
        self.costs, self.lowest_job = totals.costs, totals.lowest_job
        self.troubles: deque[Trouble] = deque(maxlen=20)
        self._latencies: deque[float] = deque(maxlen=20)
        self._asked, self._last_error = 0, ""
        self._unanswered = totals.unanswered
        for decision, count in totals.decisions.items():
            self.decided(Decision.model_validate_json(decision), count)

    def __str__(self) -> str:
        return f"{self.calls:,} calls, {self.tokens:,} tokens" + (
            f", {in_dollars(self.dollars)}" if self.dollars else ""
        )

    def _cost(self, purpose: str) -> Cost:
        return self.costs.setdefault(purpose, Cost(purpose=purpose))

    def called(self, call: Call) -> None:
        cost = self._cost(call.purpose)
        cost.calls += 1
        cost.tokens_in += call.tokens_in
        cost.tokens_out += call.tokens_out
        cost.seconds += call.seconds
        cost.tokens_cached += call.tokens_cached
        cost.tokens_reasoning += call.tokens_reasoning
        cost.dollars += call.dollars or 0
        self._unanswered += not call.answer
        cost.unpriced += call.dollars is None
        self._last_error = call.error if call.error not in ("", "Cancelled.") else self._last_error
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
    def dollars(self) -> float:
        return sum(cost.dollars for cost in self.costs.values())

    @property
    def has_answer(self) -> bool:
        """Whether any call has been answered well since the run was opened."""
        return bool(self._latencies)

    def failure(self, stretches: list[Stretch]) -> str:
        """A sentence if most of the run's thinking has failed, so that it shows little but routines."""
        if self._asked < TOO_FEW_TO_JUDGE or self.fallback_share <= 0.5:
            return ""
        # The rules turn down much of what a small model writes, and have decided without it anyway.
        judged = any(model.judgement != "estimate" for stretch in stretches for model in stretch.models)
        if not judged and self._unanswered * 2 <= self.calls:
            return ""
        share = f"{self.fallback_share:.0%} of {self._asked:,} questions"
        text = f"Most thinking failed: {share} got nothing usable."
        last = f" The last error: {self._last_error}" if self._last_error else ""
        return f"{text}{last} Run `townsfolk doctor`, or choose another model."

    @property
    def latency(self) -> float:
        return sum(self._latencies) / max(len(self._latencies), 1)

    @property
    def fallback_share(self) -> float:
        """Of the questions put to the model, those that got nothing usable."""
        return sum(cost.fallbacks for cost in self.costs.values()) / max(self._asked, 1)
