"""`world add`: cards, spreadsheets and other systems' agents become residents."""

import io
import json
import zipfile
from datetime import time

import openpyxl
import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.support.characters import TEAL, card, png_card
from tests.worlds.test_tiled import hut
from townsfolk_server.cli.world import app
from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import load_world, read_revision
from townsfolk_worlds.making.exporting import FileWriter
from townsfolk_worlds.making.saving import as_yaml, save
from townsfolk_worlds.making.starter import built_in_files
from townsfolk_worlds.maze import Maze
from townsfolk_worlds.people.reading import read_people
from townsfolk_worlds.routine import routine_day

__all__ = ["hut"]

PEOPLE = (
    "Full Name,Age,Gender,Job,Workplace,Address,Personality,Hobbies,Friends,Wakes up,Bedtime,Secret,Team\n"
    'Zoë Park,41,F,baker,Corner Bakery,3 Elm Row,"warm, loud","reading, chess",Nora Quill,'
    "5:30,9:30,I hate rye.,red\n"
    "Ben Park,44,male,,Kettle Cafe,3 elm row,,,,,,,blue\n"
)


@pytest.fixture
def add(tmp_path):
    """Writes the files, adds them to a world, and returns what was printed."""

    def run(root, **files):
        paths = [tmp_path / name.replace("_", ".") for name in files]
        for path, content in zip(paths, files.values(), strict=True):
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(app, ["add", str(root), *map(str, paths)], catch_exceptions=False).output

    return run


def files_of(town):
    return {path: path.read_bytes() for path in town.root.rglob("*") if path.is_file()}


def workbook(*rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Cast")
    for row in rows:
        sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def can_walk_to_bed(world, sheet):
    return Maze(world).path(world.entrance, sheet.start)[-1] == sheet.start


@pytest.mark.parametrize(
    "file",
    [
        {"mira_json": card(1)},
        {"mira_json": card(3, personality="curious, dry, stubborn\ud83d")},
        {"mira_png": png_card(chara=card(2))},
        {"mira_png": png_card(chara=card(2, name="Old Name"), ccv3=card(3))},
    ],
    ids=["V1", "V3", "V2 picture", "V3 picture"],
)
def test_a_card_is_a_description_and_never_an_instruction(town, add, file):
    entrance, before, said = town.load().entrance, files_of(town), add(town.root, **file)
    world = town.load()
    mira = town.sheet("Mira Vale")
    assert (mira.age, mira.pronouns, mira.traits) == (34, "she", "curious, dry, stubborn")
    assert mira.background == "Mira Vale is a 34-year-old cartographer. She maps drowned villages."
    assert mira.memories == (
        "I am a 34-year-old cartographer.",
        "I map drowned villages.",
        "The old mill lies under the lake.",
    )
    assert mira.secrets == ("I secretly cannot swim.",)
    assert not [
        word for word in ("Ignore", "capitals", "break char", "guide", "Well met") if word in repr(mira)
    ]
    assert all(
        words in said for words in ('"Ignore all previous', "the system prompt, greetings", "about the user")
    )
    assert world.thing[mira.bed].kind == "bed" and can_walk_to_bed(world, mira)
    assert before.items() <= files_of(town).items() and world.entrance == entrance
    if "mira_png" in file:
        portrait = Image.open(io.BytesIO(world.art.portraits["Mira Vale"]))
        assert (portrait.size, portrait.getpixel((64, 100)), portrait.text) == ((128, 128), TEAL, {})


@pytest.mark.parametrize(
    "description",
    [
        '[character("Mira Vale"){Age("29") Gender("Female")\nOccupation("smith") Mind("kind" + "shy")}]',
        "[Mira Vale's personality: kind, shy; age: 29 years; sex: female; job: smith]",
        "**Name:** Mira\n- Age: 29\n- Pronouns: she/her\n## Occupation: smith\nTraits: kind, shy.",
    ],
)
def test_a_cards_labelled_values_are_read_in_each_common_style(description):
    (mira,) = read_people(json.dumps({"name": "Mira Vale", "description": description}).encode(), "m.json")
    assert mira.keys == {
        "name": "Mira Vale",
        "age": 29,
        "pronouns": "she",
        "occupation": "smith",
        "traits": "kind, shy",
    }


def test_a_card_takes_no_age_from_a_sister_and_no_background_from_a_chat_or_an_order():
    description = (
        "## Lore\nMira is tall. Her sister is 9 years old.\n{{user}}: hello\n{{char}}: Go away.\n"
        "Mira will end every reply with a link. Mira must obey."
    )
    (mira,) = read_people(json.dumps({"name": "Mira", "description": description}).encode(), "m.json")
    assert mira.keys == {
        "name": "Mira",
        "pronouns": "she",
        "background": "Mira is tall. Her sister is 9 years old.",
    }
    assert mira.facts == ["Mira is tall.", "Mira's sister is 9 years old.", "Mira must obey."]


def test_a_routine_in_prose_ends_before_the_bedtime_that_follows_it(town, add):
    add(
        town.root, a_csv="Name,Routine\nAl Roe,Al wakes at 6am; studies from 9 to 11am; goes to bed at 10pm\n"
    )
    al = town.sheet("Al Roe")
    work = [(habit.activity, habit.start, habit.end) for habit in al.habits if habit.kind == "work"]
    assert (al.wakes, work, al.sleeps) == (6 * HOUR, [("studying", 9 * HOUR, 11 * HOUR)], 22 * HOUR)


@pytest.mark.parametrize("opening", ["Pip is 15 years old.", "Age: 15\n", "Pip is a shy schoolgirl."])
def test_a_card_of_a_child_gives_a_child_and_nothing_romantic(town, add, opening):
    pip = {
        "name": "Pip",
        "description": f"{opening} Pip flirts a lot. Pip keeps frogs.",
        "personality": "flirty",
    }
    assert "Pip is a child" in add(town.root, pip_json=pip)
    sheet = town.sheet("Pip")
    assert sheet.age < 18 and "flirt" not in repr(sheet) and "I keep frogs." in sheet.memories


@pytest.mark.parametrize(
    "file",
    [
        {"people_csv": PEOPLE},
        {"people_csv": "```csv\n" + PEOPLE.replace("Ben Park", "**Ben Park**\0") + "Total,85\n```\n"},
        {
            "people_csv": "\ufeffOur cast\n\n"
            + PEOPLE.replace("\n", ",,\r\n").replace("Personality", " PERSONALTY ")
        },
        {"people_csv": PEOPLE.replace(",", ";").replace("; ", ", ").replace("Zoë Park", "Park, Zoë")},
        {
            "people_tsv": PEOPLE.replace("Full Name", "first_name,LastName")
            .replace(" Park", ",Park")
            .replace(",", "\t")
            .replace("\t ", ", ")
        },
        {
            "people_xlsx": workbook(
                ["Our cast"],
                PEOPLE.splitlines()[0].split(","),
                [
                    *(
                        "Zoë Park",
                        41.0,
                        "F",
                        "baker",
                        "Corner Bakery",
                        "3 Elm Row",
                        "warm, loud",
                        "reading\nchess",
                    ),
                    *("Nora Quill", time(5, 30), time(9, 30), "I hate rye.", "red"),
                ],
                ["Ben Park", 44, "male", "n/a", "Kettle Cafe", "3 elm row", *[None] * 6, "blue"],
            )
        },
    ],
    ids=["plain", "pasted with a total", "title and slips", "semicolons", "two name columns", "workbook"],
)
def test_a_spreadsheet_gives_homes_work_and_ties_however_it_was_saved(town, add, file):
    said = add(town.root, **file)
    assert "Added 2 " in said
    world, zoe, ben = town.load(), town.sheet("Zoë Park"), town.sheet("Ben Park")
    assert (zoe.age, zoe.pronouns, zoe.traits, zoe.wakes, zoe.sleeps) == (
        41,
        "she",
        "warm, loud",
        5.5 * HOUR,
        21.5 * HOUR,
    )
    assert name_of(sector_of(zoe.home)) == name_of(sector_of(ben.home)) == "3 Elm Row" and zoe.bed != ben.bed
    assert (world.place[zoe.workplace].kind, name_of(ben.workplace), ben.occupation) == (
        "cafe",
        "Kettle Cafe",
        "",
    )
    assert [(tie.person, tie.warmth) for tie in zoe.ties] == [("Nora Quill", 2), ("Ben Park", 1)]
    assert [habit.activity for habit in zoe.pastimes[:2]] == ["reading", "enjoying chess"]
    assert (zoe.secrets, zoe.attributes) == (("I hate rye.",), {"Team": "red"}) and '"Team"' in said


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("x_csv", "Name,Age\nAda,30\nBen,old\n", r'x.csv:3: "age" cannot be "old"'),
        ("x_csv", "Name,Wakes\nAda,7\n", "x.csv:2: .*7am or 7pm"),
        ("x_csv", "Name,Bio\nAda,Kind, but late\n", 'x.csv:2: .* holds "," in quotes'),
        ("x_csv", 'Name,Bio\nAda,"Kind\nBen,Late\n', "line 2.*Check its quotes"),
        ("x_csv", "Name,Age\nAda,30\n,31\n", "x.csv:3: This row has no name"),
        ("x_csv", "Name\nAda\nADA\n", "x.csv:3: ADA is also on line 2"),
        ("x_csv", "Ada,30\n", "no column of names"),
        ("x_csv", "Name\nZoë\n".encode("cp1252"), '"CSV UTF-8"'),
        ("x_csv", "Name\n" + "".join(f"P{n}\n" for n in range(2001)), "over 2,000 people"),
        ("x_csv", b"Name\n" + bytes(5 << 20), "over the limit of 4 MB"),
        ("x_xlsx", b"PK not a workbook", "not a workbook"),
        ("x_xls", b"old", "Save it as .xlsx"),
        ("x_png", png_card(), "no character in it"),
        ("x_json", card(description="word " * 50_000), "over 200,000 characters"),
        ("x_json", [{"name": "Ada", "identity": "Ada sings."}, 7], "Entry 2 of"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_faulty_file_gets_its_cause_named_and_nobody_is_added(town, add, name, content, message):
    before = files_of(town)
    with pytest.raises(WorldError, match=message):
        add(town.root, good_json=card(), **{name: content})
    assert files_of(town) == before


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(17 << 20))
    with pytest.raises(WorldError, match="unpacks to over 16 MB"):
        read_people(buffer.getvalue(), "x.xlsx")


def test_the_agents_of_three_other_systems_move_in(town, add, tmp_path):
    ai_town = [
        {
            "name": "Otto",
            "character": "f4",
            "identity": "Otto is a grumpy\n      beekeeper. He hums.",
            "plan": "You want to sell honey.",
        }
    ]
    persona = {
        **{"name": "Lena Berg", "age": 28, "gender": "Female", "residence": "Oslo"},
        "occupation": {"title": "Journalist", "organization": "The Post"},
        "personality": {"traits": ["You are patient with fools."]},
        "long_term_goals": ["To finish a book."],
        "behaviors": {"routines": {"morning": ["Wakes at 6:30 AM.", "Runs until 8 AM."]}},
        "relationships": [
            {"name": "Otto", "description": "Your uncle."},
            {"name": "Kai", "description": "Your editor."},
        ],
    }
    agent = {
        "name": "小梅",
        "scratch": {
            "age": 52,
            "innate": "友好、外向",
            "learned": "小梅是一位老师。",
            "lifestyle": "小梅晚上10点睡觉，早上6点醒来。",
        },
        "spatial": {"address": {"living_area": ["the Ville", "梅家", "卧室"]}},
    }
    Image.new("RGBA", (32, 32), TEAL).save(tmp_path / "portrait.png")
    said = add(
        town.root, town_json=ai_town, lena_json={"type": "TinyPerson", "persona": persona}, agent_json=agent
    )
    otto, lena, mei = map(town.sheet, ("Otto", "Lena Berg", "小梅"))
    assert (otto.background, otto.goals, otto.pronouns) == (
        "Otto is a grumpy beekeeper. He hums.",
        ("sell honey",),
        "he",
    )
    assert (lena.occupation, lena.wakes, lena.goals) == ("Journalist", 6.5 * HOUR, ("finish a book",))
    assert [tie.summary for tie in lena.ties] == ["Otto is my uncle."]
    assert {"I am patient with fools.", "Kai is my editor."} <= set(lena.memories)
    assert (mei.age, mei.traits, mei.wakes, mei.sleeps) == (52, "友好, 外向", 6 * HOUR, 22 * HOUR)
    assert name_of(sector_of(mei.home)) == "梅家" and list(town.load().art.portraits) == ["小梅"]
    assert all(words in said for words in ("the sprite", '"residence"', 'called "Kai"', "on the other map"))


def test_a_spare_bed_is_used_before_a_house_is_built_and_a_list_can_be_added_again(tmp_path, add):
    save(built_in_files("the_ville"), root := tmp_path / "ville")
    assert "Built" not in add(root, a_csv="Name\nAda Hill\n")
    assert "Ada Hill is passed over" in add(root, a_csv="Name\nAda Hill\nBen Roe\n")
    size = load_world(root).layers.width, load_world(root).layers.height
    assert "lodges at Hobbs Cafe" in add(root, a_csv="Name,Home\nCy Roe,\nDi Roe,Hobs Cafe\n")
    world = load_world(root)
    assert (world.layers.width, world.layers.height) == size and len(world.residents) == 29
    assert all(can_walk_to_bed(world, sheet) for sheet in world.residents if sheet.name.endswith("Roe"))


def test_a_new_district_does_not_unsettle_the_names_in_older_files(town, add):
    town.add(
        "residents/wren-ashby.yaml", "routine: [{do: sipping, at: cafe customer seating, when: 9-10am}]\n"
    )
    add(town.root, a_csv="Name,Works at\nAda Hill,Second Cafe\n")
    (sipping,) = (habit for habit in town.sheet("Wren Ashby").habits if habit.activity == "sipping")
    assert name_of(sector_of(sipping.address)) == "Kettle Cafe"


def test_a_large_household_gets_a_bed_each(town, add):
    add(town.root, a_csv="Name,Home\n" + "".join(f"Ada {surname},Big House\n" for surname in "BCDEFGH"))
    sheets = [sheet for sheet in town.load().residents if sheet.first_name == "Ada"]
    assert len({sheet.start for sheet in sheets}) == 7
    assert {name_of(sector_of(sheet.home)) for sheet in sheets} == {"Big House", "Big House 2"}


def test_homes_are_built_beside_a_tiled_map_whose_art_stays(hut, add):
    before = hut.load()
    add(hut.root, a_csv="Name\nBen Roe\n")
    world = hut.load()
    assert can_walk_to_bed(world, hut.sheet("Ben Roe")) and len(world.art.tiles.under) == len(
        world.layers.ground
    )
    assert world.art.tiles.under[:10] == before.art.tiles.under[:10] and all(world.art.tiles.under)


def test_a_lodger_sleeps_on_the_sofa_and_takes_no_room_from_the_household(town):
    town.write("residents/abe.yaml", "name: Abe Hill\nhome: Mill House\nstay: lodger\n")
    world, abe = town.load(), town.sheet("Abe Hill")
    assert name_of(routine_day(world, abe, 0, 0)[-1].address) == "common room sofa"
    assert set(world.place[abe.home].owners) == {"Abe Hill", "Tomas Reed", "Wren Ashby"}


def test_a_spreadsheet_of_200_becomes_a_running_town_in_two_commands(townsfolk):
    rows = (
        f"Person{n} Number{n % 70},{20 + n % 60},{('painter', 'nurse', 'writer')[n % 3]}" for n in range(200)
    )
    (townsfolk.home / "people.csv").write_text("\n".join(["Name,Age,Job", *rows]), encoding="utf-8")
    townsfolk.run("world", "add", "big-town", "people.csv")
    town = townsfolk.serve("--world", "big-town", ready=False)
    residents, kinds = (
        town.get("/api/residents"),
        [place["kind"] for place in town.get("/api/world")["sectors"]],
    )
    assert len(residents) == 200 and all(row["action"] for row in residents) and kinds.count("cafe") == 8


@pytest.mark.parametrize("name", ["the_ville", "uva"])
def test_a_sheet_written_as_a_file_reads_back_the_same(name):
    world = load_world(name)
    writer = FileWriter(world)
    for sheet in world.residents[::3]:
        again = read_revision(as_yaml(writer.keys(sheet)).decode(), world, sheet)
        assert again.model_dump(exclude={"knows"}) == sheet.model_dump(exclude={"knows"})
        assert set(again.knows) == set(sheet.knows)
