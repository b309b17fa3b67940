"""`/metrics`, for Prometheus."""

from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Live

router = APIRouter()


class TownCollector(Collector):
    def __init__(self, live: LiveTown) -> None:
        self._live = live

    def collect(self) -> Iterator[Metric]:
        live, scheduler = self._live, self._live.run.scheduler
        gauges = {
            "game_seconds": ("The town's clock.", live.run.now()),
            "speed": ("Game seconds per real second.", live.pace.speed),
            "tick_seconds_max": ("The longest of the last 200 ticks.", max(live.tick_seconds, default=0)),
            "viewers": ("Open sockets.", len(live.audience.viewers)),
            "players": ("Players in town.", len(live.visitors.visits)),
            "workers_ready": ("Workers whose model is ready.", len(scheduler.roster.ready())),
            "jobs_queued": ("Jobs waiting for a slot.", len(scheduler.queue)),
            "jobs_running": ("Jobs with a worker.", len(scheduler.running)),
            "saving": ("0 while the run cannot be saved.", float(not live.run.writer.trouble)),
            "lateness_seconds": ("Game seconds by which thought is behind.", live.lateness),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"townsfolk_{name}", meaning, value)
        yield CounterMetricFamily("townsfolk_ticks", "Ticks of the town.", live.town.state.tick)
        for name in (
            "calls",
            "tokens_in",
            "tokens_out",
            "tokens_cached",
            "tokens_reasoning",
            "seconds",
            "dollars",
            "fallbacks",
        ):
            meaning = f"The model's {name.replace('_', ' ')} in this run."
            family = CounterMetricFamily(f"townsfolk_model_{name}", meaning, labels=["purpose"])
            for cost in live.run.ledger.costs.values():
                family.add_metric([cost.purpose], getattr(cost, name))
            yield family


@router.get("/metrics")
async def metrics(live: Live) -> Response:
    registry = CollectorRegistry()
    registry.register(TownCollector(live))
    ProcessCollector(registry=registry)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
