"""Runs side by side: the conditions of an experiment, or a fork and its parent."""

import math
from statistics import fmean, stdev

from pydantic import BaseModel
from scipy.special import stdtrit

from townsfolk_server.protocol import Event
from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.attendance import STAGES, Attendance
from townsfolk_server.study.reports.report import Report
from townsfolk_worlds.calendar import clock_time, day_of

DENSITY = "Network density"
CONFIDENCE = 0.95
INTERVALS = (
    f"Means over the seeds, with {CONFIDENCE:.0%} confidence intervals (Student's t) where the seeds differ."
)


class Figure(BaseModel):
    """One measure under each condition, with a value for each seed."""

    name: str
    values: dict[str, list[float]]
    share: bool = False
    means: dict[str, float] = {}
    intervals: dict[str, tuple[float, float]] = {}
    """For the mean, where there are two seeds or more. It is cut to the values that the measure can take."""

    def summarise(self) -> None:
        for condition, values in self.values.items():
            mean = self.means[condition] = fmean(values)
            if (count := len(values)) > 1:
                margin = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * stdev(values) / math.sqrt(count)
                top = 1 if self.share or self.name == DENSITY else math.inf
                self.intervals[condition] = max(mean - margin, 0), min(mean + margin, top)

    def shown(self, condition: str) -> str:
        if condition not in self.means:
            return "–"
        ends = self.intervals[condition] if len(set(self.values[condition])) > 1 else None
        return self._number(self.means[condition]) + (
            f" ({' to '.join(map(self._number, ends))})" if ends else ""
        )

    def _number(self, value: float) -> str:
        if self.share:
            return f"{value:.1%}"
        return f"{value:,.0f}" if value == int(value) or value > 100 else f"{value:.3g}"


class Parting(BaseModel):
    """Where two runs first differ, with the next event in each that has one."""

    time: float
    events: dict[str, Event]


class Comparison(BaseModel):
    title: str
    description: str = ""
    parting: Parting | None = None
    figures: list[Figure]
    conditions: dict[str, list[Report]]


def headline(report: Report, events: dict[str, Attendance | None]) -> list[tuple[str, float, bool]]:
    """Name, value, and whether it is a share."""
    cost = report.cost
    counts: dict[str, float] = {f"Know: {topic.topic}": topic.knew_at_end for topic in report.topics}
    counts |= {f"Believe: {topic.topic}": topic.believing for topic in report.topics}
    for name, event in events.items():
        counts |= {f"{name}: {stage}": getattr(event, stage, 0) for stage in STAGES}
        counts[f"{name}: there uninvited"] = len(event.also_there) if event else 0
    claims = {"Interview claims": report.claims.claims, "Unsupported claims": len(report.claims.unsupported)}
    counts |= {
        DENSITY: report.network.density,
        "Conversations": report.repetition.talks,
        "Memories": report.memories,
        "Insights": report.insights,
        **report.culture.figures(),
        **(claims if report.claims.interviews else {}),
        "Model calls": cost.total.calls,
        "Tokens": cost.total.tokens_in + cost.total.tokens_out,
        **({"Cost in US cents": round(cost.total.dollars * 100, 2)} if cost.total.dollars else {}),
    }
    shares = {
        "Lines that the speaker has said before": report.repetition.by_speaker,
        "Decisions by model": cost.decided.share("model"),
        "Decisions by estimate": cost.decided.share("estimate"),
        "Actions from routine": cost.actions.share("routine"),
    }
    for asked in report.questions:
        label = f"{asked.question} (day {day_of(asked.time) + 1}, {clock_time(asked.time)})"
        shares |= {f"{label} {choice}": count / len(asked.answers) for choice, count in asked.tally().items()}
    return [*((n, v, False) for n, v in counts.items()), *((n, round(v, 4), True) for n, v in shares.items())]


def figures_of(rows: dict[str, list[list[tuple[str, float, bool]]]]) -> list[Figure]:
    """From the `headline` of each seed of each condition."""
    figures: dict[str, Figure] = {}
    for condition, seeds in rows.items():
        for name, value, share in (row for seed in seeds for row in seed):
            figure = figures.setdefault(name, Figure(name=name, values={}, share=share))
            figure.values.setdefault(condition, []).append(value)
    for figure in figures.values():
        figure.summarise()
    return list(figures.values())


def parting_of(runs: dict[str, Records], at: float) -> Parting | None:
    """None if the same things happened in all of them up to a moment."""
    stories = {name: records.events("time <= ? ORDER BY id", [at]) for name, records in runs.items()}
    for number in range(max(map(len, stories.values()))):
        nexts = {name: events[number] for name, events in stories.items() if number < len(events)}
        # A job's number shifts with any job before it, though nothing that can be seen has changed.
        seen = [{**event, "why": 0} for event in nexts.values()]
        if len(nexts) < len(stories) or any(event != seen[0] for event in seen):
            return Parting(time=min(event["time"] for event in nexts.values()), events=nexts)
    return None
