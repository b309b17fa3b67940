import random
from itertools import pairwise

import pytest

from townsfolk_worlds.address import arena_of, distance, sector_of
from townsfolk_worlds.maps.site import DOOR, PATH, ROAD
from townsfolk_worlds.maze import Maze

CAFE = "the Ville:Hobbs Cafe:cafe"


@pytest.fixture(scope="module")
def maze(ville):
    return Maze(ville)


def ground_at(world, tile):
    return world.layers.ground[tile[1] * world.layers.width + tile[0]]


def test_a_tile_has_the_address_of_what_is_on_it(ville, maze):
    piano = ville.thing[f"{CAFE}:piano"].spots[0]
    assert maze.address_at(piano) == f"{CAFE}:piano"
    assert maze.arena_at(piano) == CAFE
    assert maze.address_at(ville.entrance) == maze.address_at((-1, 500)) == "the Ville"


def test_paths_go_a_tile_at_a_time_over_walkable_ground(ville, maze):
    chance = random.Random(1)
    for _ in range(100):
        start, goal = (chance.choice(thing.spots) for thing in chance.sample(ville.things, 2))
        path = maze.path(start, goal)
        assert (path[0], path[-1]) == (start, goal)
        assert all(distance(a, b) == 1 and maze.walkable(b) for a, b in pairwise(path))
        assert len(set(path)) == len(path)


def test_a_path_does_not_depend_on_what_was_asked_before(ville, maze):
    walks = [(sheet.start, ville.tile_of(f"{CAFE}:piano")) for sheet in ville.residents]
    fresh = Maze(ville)
    assert [maze.path(*walk) for walk in walks] == [fresh.path(*walk) for walk in walks[::-1]][::-1]


def test_walkers_keep_to_the_roads_and_out_of_other_buildings(ville, maze):
    for sheet in ville.residents:
        path = maze.path(sheet.start, ville.tile_of(f"{CAFE}:piano"))
        passed = {sector_of(maze.arena_at(tile)) for tile in path}
        assert passed <= {sector_of(sheet.home), sector_of(CAFE), "the Ville", "the Ville:Johnson Park"}
        street = [tile for tile in path if maze.arena_at(tile) == "the Ville"]
        assert sum(ground_at(ville, tile) in (ROAD, PATH) for tile in street) >= 0.7 * len(street)


def test_an_open_street_is_walked_in_the_fewest_steps(maze):
    assert len(maze.path((20, 47), (90, 47))) == 71
    assert maze.path((20, 47), (20, 47)) == [(20, 47)]


def test_a_blocked_goal_gives_way_to_the_nearest_tile_that_can_be_reached(ville, maze):
    (stove,) = ville.pieces_of[f"{CAFE}:cooking area"]
    assert not maze.walkable((stove.x, stove.y))
    end = maze.path(ville.entrance, (stove.x, stove.y))[-1]
    assert distance(end, (stove.x, stove.y)) == 1 and maze.arena_at(end) == CAFE
    assert maze.path(ville.entrance, (9999, 47))[-1] == (139, 47)


def test_no_route_is_an_ordinary_answer(town):
    island = "  - {kind: water, area: [44, 22, 5, 5]}\n  - {kind: grass, at: [46, 24]}\n"
    town.change("world.yaml", "\ndecor:", f"{island}\ndecor:")
    world = town.load()
    assert Maze(world).path(world.entrance, (46, 24)) is None
    assert Maze(world).path((44, 22), world.entrance) is None


def test_nobody_settles_in_a_doorway_or_outside_the_room(ville, maze):
    for arena in ville.arenas:
        spots = maze.spots(arena.address)
        assert spots and len(set(spots)) == len(spots), arena.address
        assert all(maze.arena_at(spot) == arena.address for spot in spots)
        assert all(ground_at(ville, spot) != DOOR for spot in spots)


def test_a_crowd_fills_the_seats_and_then_the_floor_around_them(ville, maze):
    seating = ville.thing[f"{CAFE}:cafe customer seating"]
    spots = maze.spots(seating.address)
    assert tuple(spots[: len(seating.spots)]) == seating.spots
    assert len(set(spots)) >= 2 * len(ville.residents)
    assert {arena_of(maze.address_at(spot)) for spot in spots} == {CAFE}


def test_an_unknown_object_gives_the_spots_of_its_room(maze):
    assert maze.spots(f"{CAFE}:jukebox") == maze.spots(CAFE)
