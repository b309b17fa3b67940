"""The routes under `/api/admin/cast`. None changes the town, and each does its work beside the loop."""

import asyncio
from base64 import b64encode

from fastapi import APIRouter, Request

from townsfolk_server.cast_shapes import (
    DayPart,
    DraftOrder,
    ResidentDraft,
    ResidentFile,
    SavedTown,
    SaveOrder,
)
from townsfolk_server.core.orders import among_those_present, name_among
from townsfolk_server.net.access import Live
from townsfolk_server.net.admin import PREFIX
from townsfolk_server.study.saving import save_town
from townsfolk_worlds.calendar import day_of
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.making.exporting import FileWriter
from townsfolk_worlds.making.saving import as_yaml
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.drafting import draft_resident
from townsfolk_worlds.people.reading import from_resident_file, read_people
from townsfolk_worlds.routine import routine_day
from townsfolk_worlds.world import World

MOST_AT_ONCE = 25
router = APIRouter(prefix=f"{PREFIX}/cast")


def _drafts(people: list[Character], world: World, day: int, seed: int) -> list[ResidentDraft]:
    if len(people) > MOST_AT_ONCE:
        raise WorldError(
            f"The console takes {MOST_AT_ONCE} people at once. For more, use: townsfolk world add"
        )
    drafts = []
    for person in people:
        text, world = draft_resident(person, world)
        sheet = world.residents[-1]
        drafts.append(
            ResidentDraft(
                **sheet.model_dump(include=set(ResidentDraft.model_fields)),
                text=text,
                portrait=b64encode(person.pictures.get("portrait", b"")).decode(),
                notes=list(dict.fromkeys(person.notes)),
                day=[
                    DayPart.model_validate(b, from_attributes=True)
                    for b in routine_day(world, sheet, day, seed)
                ],
            )
        )
    return drafts


@router.post("/read")
async def read(name: str, request: Request, live: Live) -> list[ResidentDraft]:
    """The body is a file of people, and `name` is its name."""
    people, state = await asyncio.to_thread(read_people, await request.body(), name), live.town.state
    return await asyncio.to_thread(
        _drafts, people, among_those_present(live.town), day_of(state.time), state.seed
    )


@router.post("/draft")
async def draft(order: DraftOrder, live: Live) -> ResidentDraft:
    person, state = await asyncio.to_thread(from_resident_file, order.text, ""), live.town.state
    if order.home is not None:
        person.keys |= {"home": order.home, "stay": ""}
    if order.for_the_day:
        person.keys["stay"] = "day"
    return (
        await asyncio.to_thread(
            _drafts, [person], among_those_present(live.town), day_of(state.time), state.seed
        )
    )[0]


@router.get("/file")
async def file(name: str, live: Live) -> ResidentFile:
    world, sheet = live.town.world, live.town.sheets[name_among(live.town.sheets, name)]
    return ResidentFile(text=await asyncio.to_thread(lambda: as_yaml(FileWriter(world).keys(sheet)).decode()))


@router.post("/save")
async def save(order: SaveOrder, request: Request, live: Live) -> SavedTown:
    path, state = (
        request.app.state.settings.townsfolk_home.expanduser() / "worlds" / order.name,
        live.town.state,
    )
    standing = set(state.residents), state.time, list(state.in_force.values())
    residents = await asyncio.to_thread(save_town, live.run.records, *standing, path)
    return SavedTown(path=str(path.resolve()), residents=residents)
