"""Newcomers, edits and saving, in a live town."""

import pytest

from tests.support.characters import card, png_card
from tests.support.processes import ROOT, TOKEN, Townsfolk, eventually
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.world_changes import has_changed
from townsfolk_worlds.address import name_of
from townsfolk_worlds.load import load_world

STARTER = ROOT / "worlds/townsfolk_worlds/data/starter"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def command(tmp_path_factory, shared_model):
    shared_model.reset(talk_share=0)
    townsfolk = Townsfolk(tmp_path_factory.mktemp("cast"), shared_model.env)
    yield townsfolk
    townsfolk.close()


@pytest.fixture(scope="module")
def town(command):
    return command.serve("--world", STARTER, "--start", "09:30", "--run", "cast")


def upload(town, name, content, headers=BEARER):
    return town.http.post("/api/admin/cast/read", params={"name": name}, content=content, headers=headers)


def file_of(town, name):
    return town.http.get("/api/admin/cast/file", params={"name": name}, headers=BEARER).json()["text"]


def memories(town, name):
    return [memory["text"] for memory in town.get(f"/api/residents/{name}")["memories"]]


@pytest.mark.parametrize("home", ["Kettle Cafe", "Ivy Cottage", "Village Green"])
def test_a_place_without_a_free_bed_takes_a_lodger(town, home):
    draft = town.admin("cast/draft", text="name: Zed Hill", home=f"My Town:{home}")
    assert (draft["stay"], draft["home"].split(":")[1], draft["day"][-1]["activity"]) == (
        "lodger",
        home,
        "sleeping",
    )


def test_only_the_admin_may_send_a_large_file_and_only_so_large(town):
    large = png_card(chara=card(mes_example="word " * 100_000))
    assert upload(town, "mira.png", large).json()[0]["name"] == "Mira Vale"
    assert upload(town, "mira.png", b"", {}).status_code == 401
    assert "no character in it" in upload(town, "mira.png", png_card()).json()["detail"]
    assert (
        "25 people at once"
        in upload(town, "all.csv", "Name\n" + "\n".join(map(str, range(26)))).json()["detail"]
    )
    assert upload(town, "mira.png", bytes(17 << 20)).status_code == 413


def test_an_edit_reaches_body_and_mind_and_the_saved_town_has_it_all(town, command):
    (mira,) = upload(town, "mira.png", png_card(ccv3=card(3))).json()
    town.admin("add-resident", text=mira["text"], portrait=mira["portrait"])
    town.admin("send-away", resident="Tomas")
    before = eventually(lambda: memories(town, "Wren"))
    text = file_of(town, "Wren").partition("pastimes:")[0].replace("painter", "beekeeper")
    text += "routine: [{do: smoking out bees, at: Village Green, when: 8am-9pm}]\nsecrets: [I fear wasps.]\n"
    refusal = town.http.post(
        "/api/admin/edit-resident",
        json={"resident": "Wren", "text": text.replace("name: Wren", "name: Jen")},
        headers=BEARER,
    )
    assert refusal.status_code == 400 and "cannot change" in refusal.json()["detail"]
    town.admin("edit-resident", resident="Wren", text=text)
    town.admin("whisper", resident="Wren", text="You owe Mira a jar of honey.")
    eventually(lambda: "jar of honey" in str(memories(town, "Wren")))
    wren = town.get("/api/residents/Wren")
    assert wren["occupation"] == "beekeeper" and "smoking out bees" in [
        block["activity"] for block in wren["agenda"]
    ]
    assert "I fear wasps." in memories(town, "Wren") and memories(town, "Wren").count(before[-1]) == 1

    saved = load_world(town.admin("cast/save", name="later")["path"])
    sheets = {sheet.first_name: sheet for sheet in saved.residents}
    assert sorted(sheets) == ["Mira", "Nora", "Wren"] and list(saved.art.portraits) == ["Mira Vale"]
    assert (sheets["Mira"].stay, name_of(sheets["Mira"].bed)) == ("lodger", "common room sofa")
    assert sheets["Wren"].secrets == ("I fear wasps.",) and "jar of honey" in str(sheets["Wren"].memories)
    assert saved.layers == load_world(STARTER).layers
    assert town.http.post("/api/admin/cast/save", json={"name": "../up"}, headers=BEARER).status_code == 422


def test_a_day_visitor_walks_out_at_bedtime_and_an_edit_is_no_change_of_world(town, command):
    draft = town.admin("cast/draft", text="name: Pat Day\nwakes: 1am\nsleeps: 3pm", for_the_day=True)
    town.admin("add-resident", text=draft["text"])
    town.admin(
        "edit-resident", resident="Nora", text=file_of(town, "Nora").replace("age:", "ego: I am new.\nage:")
    )
    town.admin("clock", until="15:05")
    eventually(lambda: "Pat Day" not in [row["name"] for row in town.get("/api/residents")])
    town.stop()
    with Records(command.path_of("cast")) as records:
        assert [event["text"] for event in records.events("kind = 'leave'")][-1] == "went home for the night"
        assert not has_changed(records, load_world(STARTER))
    command.run("world", "save", "cast", "kept")
    assert "Pat Day" not in [sheet.name for sheet in load_world(command.home / "kept").residents]
