"""A server for recordings alone. It needs no model, Redis or worker, and writes to no run."""

from fastapi import APIRouter
from starlette.types import ASGIApp

from townsfolk_server import protocol
from townsfolk_server.core.frames import REGION
from townsfolk_server.core.tick import USUAL_SPEED
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.audience import Viewer
from townsfolk_server.net.app import assemble
from townsfolk_server.net.archive import Archive, Runs
from townsfolk_server.net.replay import ReplaySession
from townsfolk_server.net.socket import Sockets
from townsfolk_server.protocol import ModelStatus, Seek, Status, Welcome
from townsfolk_server.settings import Settings
from townsfolk_server.shapes import TownStatus

router = APIRouter()
NO_MODEL = ModelStatus(
    state="down", name="", detail="This is a recording, so no model is needed.", judgement=None
)


def build_replay_app(archive: Archive, settings: Settings, admin_token: str, *, local: bool) -> ASGIApp:
    sockets = ReplaySockets(archive, settings.townsfolk_max_connections)
    return assemble(archive, [router], sockets, settings, admin_token, local=local)


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    return {"status": "ok", "model": NO_MODEL["state"]}


@router.get("/api/status")
def status(archive: Runs) -> TownStatus:
    records = archive.home
    state = records.state()
    return TownStatus(
        run=records.name,
        world=records.world.name,
        tick=state.tick,
        time=records.world.calendar.iso(state.time),
        seconds=state.time,
        speed=0,
        actual_speed=0,
        paused=True,
        reason="paused",
        players=0,
        model=NO_MODEL,
        workers=[],
    )


class ReplaySockets(Sockets):
    """`/ws`. A viewer is shown the recording from its start, and may seek."""

    def greet(self, viewer: Viewer, session: ReplaySession) -> None:
        home = self._archive.home
        viewer.tell(
            Welcome(t="welcome", version=protocol.VERSION, run=home.name, region=REGION, recording=True)
        )
        viewer.tell(self._status())
        session.seek(Seek(t="seek", time=home.info.began, speed=USUAL_SPEED))

    def obey(self, viewer: Viewer, request: protocol.Request) -> None:
        if not isinstance(request, protocol.View):
            raise RefusedError("closed", "This is a recording, which can only be watched.")

    def part(self, viewer: Viewer) -> None:
        """Nothing here knows of a viewer but its session."""

    def _status(self) -> Status:
        home = self._archive.home
        return Status(
            t="status",
            paused=False,
            asked=0,
            watching_speed=USUAL_SPEED,
            playing_speed=1,
            reason="",
            began=home.info.began,
            model=NO_MODEL,
            players=0,
            joining="closed",
            minds_hidden=self._archive.hides_minds(home),
            skip=None,
        )
