"""The routes under `/api/admin/models`. The token is checked before any of them is looked for."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request

from townsfolk_server.live.models import ModelDesk
from townsfolk_server.model_shapes import FoundServers, ModelOrder, ModelsView, ModelTask, ServerOrder
from townsfolk_server.net.admin import PREFIX

router = APIRouter(prefix=f"{PREFIX}/models")


async def _desk(request: Request) -> ModelDesk:
    desk: ModelDesk = request.app.state.live.models
    return desk


Desk = Annotated[ModelDesk, Depends(_desk)]


@router.get("")
async def view(desk: Desk) -> ModelsView:
    return desk.view()


@router.post("/find")
async def find(desk: Desk) -> FoundServers:
    return FoundServers(servers=await desk.find())


@router.post("/list")
async def list_models(order: ServerOrder, desk: Desk) -> FoundServers:
    return FoundServers(servers=await desk.list_models(order))


@router.post("/stop")
async def stop(desk: Desk) -> ModelsView:
    await desk.stop()
    return desk.view()


@router.post("/{kind}")
async def begin(kind: Literal["test", "use", "pull"], order: ModelOrder, desk: Desk) -> ModelsView:
    await desk.begin(ModelTask(kind=kind, model=order.model), order)
    return desk.view()
