from itertools import combinations

from townsfolk_server.core import agendas, meetings, tick
from townsfolk_server.core.state import Player
from townsfolk_worlds.agenda import Block, overlay
from townsfolk_worlds.calendar import HOUR


def test_guests_spread_over_the_room(ville):
    town, cafe = tick.found(ville, 0, 3 * HOUR), "the Ville:Hobbs Cafe:cafe"
    party = Block(start=10 * HOUR, end=12 * HOUR, activity="partying", address=cafe, emoji="", kind="promise")
    residents = list(town.state.residents.values())
    for resident in residents:
        resident.agenda = overlay(resident.agenda, party)
        agendas.attend(town, resident)
    while town.state.time < 11 * HOUR:
        tick.advance(town, 30, 0.5)
    assert {resident.arena for resident in residents} == {cafe}
    tiles = [resident.tile for resident in residents]
    gaps = [max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(tiles, 2)]
    assert 0 not in gaps and gaps.count(1) <= 5


def crowded_cafe(ville):
    town = tick.found(ville, 0, 12 * HOUR)
    x, y = ville.tile_of("the Ville:Hobbs Cafe:cafe")
    floor = [(x + across, y + down) for across in range(-3, 4) for down in range(-3, 4)]
    floor = [tile for tile in floor if town.maze.arena_at(tile) == town.maze.arena_at((x, y))]
    for resident, tile in zip(town.state.residents.values(), floor[:25], strict=True):
        town.place(resident, tile)
        resident.path, resident.asleep, resident.action = [], False, "chatting"
        resident.noticed.clear()
        resident.retained.clear()
    return town, list(town.state.residents.values())


def test_in_a_crowd_only_the_nearest_turn_to_a_resident(ville):
    town, residents = crowded_cafe(ville)
    meetings.stir(town, residents[12])
    looked = {resident.id for resident in residents if resident.noticed}
    assert looked == {body.id for body in (residents[12], *town.around(residents[12], 16)[:6])}


def test_a_whole_crowd_turns_to_a_player(ville):
    town, residents = crowded_cafe(ville)
    player = Player(
        id=99, name="Robin", look=residents[0].look, tile=residents[12].tile, arena=residents[12].arena
    )
    town.admit(player)
    meetings.stir(town, player)
    near = town.around(player, town.sheets[residents[0].name].parameters.vision)
    assert len(near) > 12 and all("Robin" in resident.noticed for resident in near)
