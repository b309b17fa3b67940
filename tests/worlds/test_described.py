"""`world generate` from a description."""

import json
from typing import get_args

import pytest

from townsfolk_workers.founding import write_outline
from townsfolk_workers.models.engine import ModelError
from townsfolk_workers.policies.rules.language.invitations import gathering_in
from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import load_world
from townsfolk_worlds.making.described import Land, check_request, described_files
from townsfolk_worlds.making.saving import save

TOWN = {
    "town": "Saltmere",
    "land": "coast",
    "families": ["Marr", "Pike", "Reed", "Marr"],
    "story": "The Marrs and the Pikes both claim the north bank.",
    **{"eatery": "The Net Loft", "tavern": "The Gull", "shop": "Chandlery", "workplace": "Boat Shed"},
    **{"meeting_hall": "Harbour Hall", "green": "Dune Walk", "gathering": "a peace supper"},
}
CAST = {
    "Marr": {"Ida": "Boat Shed", "Tom": "home"},
    "Pike": {"Gus": "Dune Walk", "Sol": "The Gull"},
    "Reed": {"Una": "The Gull", "Gus": "Nowhere"},
}
PERSON = {
    "traits": "proud, loud, kind",
    "past": "The storm took the family's boat.",
    "work": "I am busy mending nets.",
    "goal": "I want to end my feud.",
    "secret": "I cut the lines.",
    "ties": [
        {"who": "Gus Pike", "I": "resent", "because": "he took our mooring."},
        {"who": "Ida Marr", "I": "love", "because": "she pulled me out"},
    ],
}


def replies(town=TOWN):
    def cast(families):
        same = {"is": "she", "age": 40, "job": "fisher"}
        people = {
            surname: [same | {"name": n, "at": at} for n, at in kin.items()]
            for surname, kin in families.items()
        }
        return json.dumps({"people": people})

    return {
        "Invent a small town": json.dumps(town),
        "more people": cast({"Reed": {"Nell": "Chandlery"}}),
        "people for this story": cast(CAST),
        "Write one of them": json.dumps(PERSON),
    }


def test_a_line_becomes_a_sound_town_of_the_models_people(townsfolk, model):
    model.behave(replies=replies())
    townsfolk.run("world", "generate", "saltmere", "a fishing village with a feud", "--residents", 6)
    world = load_world(townsfolk.home / "saltmere")
    sheets = {sheet.first_name: sheet for sheet in world.residents}
    assert sorted(sheets) == ["Gus", "Ida", "Nell", "Sol", "Tom", "Una"]
    assert sector_of(sheets["Ida"].home) == sector_of(sheets["Tom"].home) != sector_of(sheets["Gus"].home)
    assert sheets["Ida"].currently == "Ida wants to end her feud."
    ties = {tie.person: (tie.summary, tie.warmth) for tie in sheets["Ida"].ties}
    assert ties["Gus Pike"] == ("I resent Gus Pike because he took our mooring.", -2)
    work = next(habit for habit in sheets["Ida"].habits if habit.kind == "work")
    assert (work.activity, name_of(sector_of(work.address))) == ("mending nets", "Boat Shed")
    supper = gathering_in(sheets["Ida"].news[0], world, 0, "Ida Marr")
    assert (supper.what, world.label(supper.address)) == ("a peace supper", "Harbour Hall")
    assert all("a fishing village with a feud" in prompt for prompt in model.seen()["prompts"][-8:])


@pytest.mark.parametrize("land", get_args(Land))
async def test_any_land_and_any_names_give_a_sound_map(model, settings, tmp_path, land):
    clashing = {
        "eatery": "The Gull",
        "shop": "Saltmere",
        "green": "Hall",
        "meeting_hall": "Hall: East / West",
    }
    model.behave(replies=replies(TOWN | clashing | {"land": land}))
    save(described_files(await write_outline("a port", 5, 0, settings, print), len(land)), tmp_path / "town")
    kinds = [sector.kind for sector in load_world(tmp_path / "town").sectors if sector.public]
    assert sorted(kinds) == ["cafe", "hall", "park", "pub", "shop", "workshop"]


async def test_a_model_that_cannot_do_it_is_named_and_nothing_is_made_up(model, settings):
    model.behave(replies=replies() | {"Write one of them": json.dumps(PERSON | {"ties": []})})
    with pytest.raises(ModelError, match=r"scripted could not write the person.*no tie"):
        await write_outline("a port", 5, 0, settings, print)


@pytest.mark.parametrize(("line", "residents"), [(" ", 8), ("x" * 301, 8), ("a port", 4), ("a port", 31)])
def test_a_request_out_of_range_is_refused(line, residents):
    with pytest.raises(WorldError, match=r"1 to 300 characters|5 to 30 residents"):
        check_request(line, residents)
