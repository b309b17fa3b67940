"""What the page costs: bytes to its first picture, script time a frame, and memory at full speed.

`python -m tests.bench.client [MINUTES]` watches memory for that many real minutes (default 2).
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.e2e.browser import button, inspect, launched, tab, wait_for_map
from tests.support.processes import ScriptedModel, Townsfolk
from townsfolk_worlds.calendar import HOUR

FULL_SPEED = 3600
WATCHED_SECONDS = 20
MEMORY = ("Heap, MB", "Process, MB", "DOM nodes", "Listeners")
COUNT_FRAMES = """() => {
    let frames = 0;
    (function count() { frames++; requestAnimationFrame(count); })();
    return () => frames;
}"""


class Gauges:
    """Chromium's own counts for a page. Time is its main thread's CPU time, not the wall's."""

    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._browser = page.context.browser.new_browser_cdp_session()
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._frames = page.evaluate_handle(COUNT_FRAMES)

    def read(self):
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        frames = self._frames.evaluate("count => count()")
        return {metric["name"]: metric["value"] for metric in metrics} | {"frames": frames}

    def script_ms_a_frame(self):
        before = self.read()
        self._page.wait_for_timeout(WATCHED_SECONDS * 1000)
        after = self.read()
        script, frames = (after[name] - before[name] for name in ("ScriptDuration", "frames"))
        return f"{script * 1000 / frames:.2f} ms at {frames / WATCHED_SECONDS:.0f} fps"

    def memory(self):
        self._session.send("HeapProfiler.collectGarbage")
        now = self.read()
        return now["JSHeapUsedSize"] / 1e6, self._resident_megabytes(), now["Nodes"], now["JSEventListeners"]

    def _resident_megabytes(self):
        """Of the page's process, which holds the canvases that the heap does not."""
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        pages = [psutil.Process(process["id"]) for process in processes if process["type"] == "renderer"]
        return max(page.memory_info().rss for page in pages) / 1e6


def bytes_to_first_picture(page, url):
    """As sent, with headers. Over HTTP only: the socket's first keyframe adds a few kilobytes."""
    requests = []

    def note_request(request):
        requests.append(request)

    page.on("request", note_request)
    page.goto(url)
    wait_for_map(page)
    page.remove_listener("request", note_request)
    sizes = [request.sizes() for request in requests if request.url.startswith("http") and request.response()]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def watch_memory(page, town, gauges, minutes):
    """The means of `MEMORY` over the middle and the last third of the time. The first is warm-up."""
    town.admin("clock", speed=FULL_SPEED)
    began, samples = time.monotonic(), []
    while time.monotonic() - began < minutes * 60:
        page.wait_for_timeout(minutes * 1000)
        samples.append(gauges.memory())
        print(
            f"{(time.monotonic() - began) / 60:5.1f} min",
            *(f"{v:8.1f}" for v in samples[-1]),
            file=sys.stderr,
        )
    third = max(1, len(samples) // 3)
    middle, last = samples[third : 2 * third], samples[-third:]
    return [[sum(values) / len(values) for values in zip(*part, strict=True)] for part in (middle, last)]


def measure(town, browser, minutes):
    page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB")
    page.set_default_timeout(0)
    rows = [("To first picture", f"{bytes_to_first_picture(page, town.url) / 1e6:.2f} MB", "under 1.5 MB")]
    gauges = Gauges(page)
    button(page, "Whole town").click()
    page.wait_for_timeout(2000)
    wait_for_map(page)
    rows.append(("Script a frame, whole town", gauges.script_ms_a_frame(), "under 4 ms"))
    inspect(page, "Isabella Rodriguez")
    tab(page, "Feed")
    rows.append(("Script a frame, cafe and panels", gauges.script_ms_a_frame(), "under 4 ms"))

    start = town.get("/api/status")["seconds"]
    middle, last = watch_memory(page, town, gauges, minutes)
    hours = (town.get("/api/status")["seconds"] - start) / HOUR
    rows.append(("Memory watched for", f"{minutes:g} min, {hours:.0f} game hours", ""))
    for name, before, after in zip(MEMORY, middle, last, strict=True):
        rows.append((f"{name}: middle, last third", f"{before:.1f}, {after:.1f}", "no growth"))
    return rows


def main(minutes=2.0):
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model, launched() as browser:
        townsfolk = Townsfolk(Path(folder), model.env)
        try:
            rows = measure(townsfolk.serve("--start", "12:00"), browser, minutes)
        finally:
            townsfolk.close()
    for name, value, target in rows:
        print(f"{name:<36}{value:>24}   {target}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
