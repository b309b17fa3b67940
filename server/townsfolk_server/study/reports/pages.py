"""Reports as HTML: one file each, with no scripts and nothing to load."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from townsfolk_server.study.measures.attendance import STAGES
from townsfolk_server.study.reports import plots
from townsfolk_server.study.reports.comparison import INTERVALS, Comparison
from townsfolk_server.study.reports.report import Report
from townsfolk_workers.contract.money import in_dollars
from townsfolk_worlds.calendar import Calendar, clock_time

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"clock": clock_time, "count": "{:,.0f}".format, "percent": "{:.0%}".format}
_TEMPLATES.filters["dollars"] = in_dollars
_TEMPLATES.globals |= {"plots": plots, "STAGES": STAGES, "INTERVALS": INTERVALS}


def moment_text(calendar: Calendar, time: float) -> str:
    return f"{calendar.day_name(time)}, {clock_time(time)}"


def _render(template: str, axis: plots.Axis, **values: object) -> str:
    page = _TEMPLATES.get_template(template)
    return page.render(axis=axis, when=lambda time: moment_text(axis.calendar, time), **values)


def report_page(report: Report) -> str:
    return _render("report.html", plots.Axis(report.first, report.last, report.calendar), report=report)


def comparison_page(comparison: Comparison, links: Mapping[str, str] | None = None) -> str:
    """`links` gives the page of each run that has one."""
    conditions = comparison.conditions
    reports = [report for seeds in conditions.values() for report in seeds]
    axis = plots.Axis(min(r.first for r in reports), max(r.last for r in reports), reports[0].calendar)
    everyone = max(report.residents for report in reports)
    charts = {
        f"Who knows: {topic.topic}": plots.curves(
            axis, {name: [r.topics[n].curve for r in seeds] for name, seeds in conditions.items()}, everyone
        )
        for n, topic in enumerate(reports[0].topics)
    }
    densities = {name: [report.network.history for report in seeds] for name, seeds in conditions.items()}
    charts["Network density"] = plots.curves(axis, densities, 1)
    return _render(
        "comparison.html", axis, comparison=comparison, charts=charts, links=links or {}, reports=reports
    )
