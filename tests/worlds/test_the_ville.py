from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.maze import Maze
from townsfolk_worlds.world import World

CAFE = "the Ville:Hobbs Cafe:cafe"


def test_the_ville_has_smallvilles_places_and_cast(ville):
    assert (ville.layers.width, ville.layers.height) == (140, 100)
    assert (len(ville.sectors), len(ville.arenas), len(ville.residents)) == (19, 63, 25)
    assert 210 <= len(ville.things) <= 240
    assert all(place.description for place in ville.place.values())


def test_its_names_are_the_papers(ville, paper_ville):
    assert set(ville.place) == set(paper_ville.place)
    assert {(s.name, s.home) for s in ville.residents} == {(s.name, s.home) for s in paper_ville.residents}


def test_every_object_can_be_walked_to(ville):
    maze = Maze(ville)
    for thing in ville.things:
        assert maze.path(ville.entrance, thing.spots[0])[-1] == thing.spots[0], thing.address


def test_everyone_has_a_place_in_a_bed_and_someone_they_know(ville):
    assert len({sheet.start for sheet in ville.residents}) == 25
    for sheet in ville.residents:
        assert sheet.name in ville.place[sector_of(sheet.home)].owners
        assert sheet.ties and sheet.traits and sheet.background


def test_a_cafe_admits_anyone_in_its_hours_and_its_owner_always(ville):
    assert ville.admits("Sam Moore", CAFE, DAY + 9 * HOUR, DAY + 20 * HOUR)
    assert not ville.admits("Sam Moore", CAFE, 19 * HOUR, 21 * HOUR)
    assert not ville.admits("Sam Moore", CAFE, 3 * HOUR)
    assert ville.admits("Isabella Rodriguez", CAFE, 3 * HOUR)


def test_a_bedroom_admits_only_those_who_sleep_in_it(ville):
    room = "the Ville:Dorm for Oak Hill College:Maria Lopez's room"
    assert [s.name for s in ville.residents if ville.admits(s.name, room, 12 * HOUR)] == ["Maria Lopez"]


def test_a_public_kitchen_and_counter_are_for_the_staff(ville):
    for thing in ("behind the cafe counter", "refrigerator"):
        assert ville.lets_use("Isabella Rodriguez", f"{CAFE}:{thing}")
        assert not ville.lets_use("Sam Moore", f"{CAFE}:{thing}")
    assert ville.lets_use("Sam Moore", f"{CAFE}:piano") and ville.lets_use("Sam Moore", CAFE)
    assert ville.lets_use("Sam Moore", "the Ville:Lin family's house:kitchen:refrigerator")


def test_a_world_survives_being_stored(ville):
    assert World.model_validate_json(ville.model_dump_json()).model_dump() == ville.model_dump()
