import pytest

from townsfolk_workers.policies.rules.language.invitations import gathering_in
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import load_world
from townsfolk_worlds.making.generating import generate_world, generated_files
from townsfolk_worlds.making.saving import save


@pytest.mark.parametrize(
    ("residents", "seed"), [*((5, seed) for seed in range(5)), (8, 1), (15, 2), (1000, 7)]
)
def test_a_town_of_any_size_is_sound_staffed_and_all_acquainted(residents, seed):
    world = generate_world(residents, seed)
    assert len({sheet.name for sheet in world.residents}) == residents
    assert len({sheet.start for sheet in world.residents}) == residents
    assert {"cafe", "pub", "park"} <= {sector.kind for sector in world.sectors}
    assert all(sector.owners for sector in world.sectors if sector.kind != "park")
    knows = {sheet.name: [tie.person for tie in sheet.ties] for sheet in world.residents}
    reached, frontier = set(), {world.residents[0].name}
    while frontier:
        reached |= frontier
        frontier = {other for name in frontier for other in knows[name]} - reached
    assert len(reached) == residents


def test_residents_vary_and_someone_hosts_an_event():
    world = generate_world(40, 3)
    for quality in ("occupation", "traits", "wakes", "voice"):
        assert len({getattr(sheet, quality) for sheet in world.residents}) >= 6
    events = [gathering_in(text, world, 0, s.name) for s in world.residents for text in s.news]
    assert [event.host for event in events if event] == [world.residents[0].name]


def test_a_seed_gives_one_town_and_another_seed_another():
    assert generated_files(12, 1) == generated_files(12, 1) != generated_files(12, 2)


def test_the_files_describe_the_same_town(tmp_path):
    save(generated_files(20, 5), tmp_path / "town")
    read, built = load_world(tmp_path / "town"), generate_world(20, 5)
    assert (read.layers, read.things) == (built.layers, built.things)
    assert {s.name: s.habits for s in read.residents} == {s.name: s.habits for s in built.residents}


@pytest.mark.parametrize("residents", [4, 1001])
def test_a_size_out_of_range_is_refused(residents):
    with pytest.raises(WorldError, match="Choose 5 to 1,000"):
        generated_files(residents, 0)
