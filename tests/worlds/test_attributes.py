"""A researcher's own labels on residents."""

import pytest

from townsfolk_server.runs.format import read_world, store_world

WREN = "residents/wren-ashby.yaml"


def test_attributes_keep_their_types_through_a_run_file(town):
    town.add(WREN, "attributes: {team: Sales, tenure: 4, share: -0.5, boss: True, desk: 007, from: no}\n")
    stored = read_world(store_world(town.load()))
    by_name = {sheet.first_name: sheet.attributes for sheet in stored.residents}
    expected = {"team": "Sales", "tenure": 4, "share": -0.5, "boss": True, "desk": "007", "from": "no"}
    assert repr(by_name["Wren"]) == repr(expected) and by_name["Nora"] == {}


@pytest.mark.parametrize(
    ("attributes", "advice"),
    [
        ("{team: [sales, legal]}", "needs one value"),
        ("{team: }", "needs one value"),
        ("sales", '"key: value"'),
        (f"{{team: {'x' * 2001}}}", "over 2,000 characters"),
        (f"{{{', '.join(f'a{n}: 1' for n in range(51))}}}", "at most 50"),
    ],
    ids=["a list", "nothing", "no names", "too long", "too many"],
)
def test_a_faulty_attribute_gets_one_message(town, attributes, advice):
    line = town.change(WREN, "occupation: painter", f"attributes: {attributes}")
    assert town.problem().startswith(f"{WREN}:{line}: ") and advice in town.problem()
