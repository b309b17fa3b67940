"""What one rude pupil costs a class of thirty, with and without `--public`."""

import tempfile
from pathlib import Path

from tests.bench.figures import percentile, print_table
from tests.support.classroom import PUPILS, hold_lesson
from tests.support.hamlet import served_hamlet

SPEED = 40
LATENCY = 0.1
"""Seconds that the scripted model takes over a call. It takes one at a time."""


def main():
    rows = []
    for title, public, rude in (
        ("All behave", True, False),
        ("One is rude", True, True),
        ("One is rude, without `--public`", False, True),
    ):
        with tempfile.TemporaryDirectory() as home, served_hamlet(Path(home)) as hamlet:
            hamlet.model.behave(latency=LATENCY)
            hamlet.admin("door", public=public, seats_per_address=PUPILS if public else None)
            lesson = hold_lesson(hamlet, rude=rude, speed=SPEED)
        waits, readings = (
            " / ".join(f"{percentile(seconds, share) * 1000:.0f}" for share in (50, 95))
            for seconds in (lesson.waits, lesson.readings)
        )
        figures = (
            f"{lesson.replies} replies in {waits} ms; the feed in {readings} ms; {lesson.tokens:,} tokens"
        )
        rows.append((f"{title} (median / p95)", figures, ""))
    print_table(rows)
