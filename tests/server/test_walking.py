from itertools import combinations

from townsfolk_server.core import agendas, tick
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
