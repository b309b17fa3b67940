"""Serves a world's own pictures: the tiles of its Tiled map, and its residents' sprites and portraits."""

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from townsfolk_server.net.archive import Moment

router = APIRouter(prefix="/api/art")


class TileMap(BaseModel):
    """As `townsfolk_worlds.art.TileArt`. The atlas is at `GET /api/art/atlas`."""

    tile_size: int
    columns: int
    under: list[int]
    over: list[int]


class ArtShape(BaseModel):
    """`GET /api/art`."""

    tiles: TileMap | None
    sprites: list[str]
    """The residents who have a sheet at `GET /api/art/sprite?name=`."""


def _png(picture: bytes | None) -> Response:
    if picture is None:
        raise HTTPException(404, "This world has no such picture.")
    return Response(picture, media_type="image/png")


@router.get("")
def art(moment: Moment) -> ArtShape:
    own = moment.records.world.art
    tiles = TileMap.model_validate(own.tiles, from_attributes=True) if own.tiles else None
    return ArtShape(tiles=tiles, sprites=list(own.sprites))


@router.get("/atlas")
def atlas(moment: Moment) -> Response:
    tiles = moment.records.world.art.tiles
    return _png(tiles.atlas if tiles else None)


@router.get("/sprite")
def sprite(name: str, moment: Moment) -> Response:
    return _png(moment.records.world.art.sprites.get(name))


@router.get("/portrait")
def portrait(name: str, moment: Moment) -> Response:
    return _png(moment.records.world.art.portraits.get(name))
