"""What is said about a faulty world."""

import pytest

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import load_world, move_in, read_resident

WORLD, NORA, TOMAS, WREN = (
    "world.yaml",
    *(f"residents/{name}.yaml" for name in ("nora-quill", "tomas-reed", "wren-ashby")),
)


@pytest.mark.parametrize(
    ("file", "old", "new", "advice"),
    [
        (WREN, "home: Mill House", "home: Mil House", 'Did you mean "Mill House"?'),
        (WREN, "occupation:", "ocupation:", 'Did you mean "occupation"?'),
        (WREN, "home: Mill House", "home: Kettle Cafe", "has no bed"),
        (WREN, "home: Mill House", "home: Ivy Cottage", "Every bed"),
        (WREN, "occupation: painter", "wakes: 7", "Write 7am or 7pm"),
        (WREN, "occupation: painter", "age: old", "valid integer"),
        (WREN, "occupation: painter", "occupation: painter: oils", "in quotes"),
        (WREN, "occupation: painter", "\toccupation: painter", "tab"),
        (WREN, "occupation: painter", "sprite: wren.png", '"wren.png" is missing'),
        (NORA, "Wren Ashby:", "Wren Ashbey:", 'Did you mean "Wren Ashby"?'),
        (TOMAS, "when: 9am-11:30am", "when: 4am-6am", "while Tomas Reed sleeps"),
        (TOMAS, "at: desk", "at: Ivy Cottage", "is private"),
        (TOMAS, "days: Mon-Sat", "days: Mon-Sot", "is not a day"),
        (TOMAS, "lunch: noon", "dinner: 9pm", "only open from 8 am to 7 pm"),
        (WORLD, "- kitchen sink", "- kitchin sink", 'Did you mean "kitchen sink"?'),
        (WORLD, "hours: 8am-7pm", "owners: [Norah Quill]", 'Did you mean "Nora Quill"?'),
        (WORLD, "area: [9, 0, 3, 4]", "area: [7, 0, 3, 4]", 'overlaps "main room"'),
        (WORLD, "area: [9, 0, 3, 4]", "area: [90, 0, 3, 4]", "does not fit"),
        (WORLD, "[33, 15]]", "[33]]", "too few numbers"),
        (WORLD, "count: 3", "count: 40", "no space"),
        (WORLD, "calendar: {first_day: 2025-05-05}", "entrance: [32, 25]", "cannot be reached"),
    ],
)
def test_a_slip_gets_one_message_with_its_file_its_line_and_advice(town, file, old, new, advice):
    line = town.change(file, old, new)
    problem = town.problem()
    assert problem.startswith(f"{file}:{line}: ") and advice in problem


def test_every_problem_is_listed_at_once(town):
    town.change(WORLD, "- kitchen sink", "- kitchin sink")
    town.change(WORLD, "description: Coffee", "descripton: Coffee")
    town.change(TOMAS, "age: 67", "age: many")
    town.change(WREN, "Mill House", "Mill Mouse")
    assert [problem.split(":")[0] for problem in town.problems()] == [WORLD, WORLD, TOMAS, WREN]
    with pytest.raises(WorldError, match=r"descripton.*for 3 more"):
        town.load()


def test_a_bed_behind_furniture_is_reported(town):
    walled_in = "[{kind: bed, at: [3, 2]}, {kind: crate, at: [[2, 2], [2, 3], [3, 1]]}]"
    line = town.change(WORLD, "[bed, closet, easel]", walled_in)
    assert town.problem().startswith(f'{WORLD}:{line}: Nobody can reach the bed in "Wren\'s room"')


def test_a_room_without_a_door_is_reported(town):
    town.change(WORLD, "area: [9, 0, 3, 4]", "area: [9, 0, 3, 4]\n        doors: []")
    assert 'Nobody can reach "bathroom" of "Ivy Cottage"' in town.problem()


def test_two_residents_or_places_of_one_name_are_reported(town):
    town.write("residents/zed.yaml", "name: WREN ashby\nhome: Mill House\n")
    town.add(WORLD, "  ivy cottage:\n    at: [42, 22]\n    rooms: {shed: {area: [0, 0, 3, 3]}}\n")
    problems = "\n".join(town.problems())
    assert "residents/zed.yaml:1: There is already a resident" in problems
    assert '"ivy cottage" and "Ivy Cottage" are the same name' in problems


def test_overlapping_habits_are_reported(town):
    town.change(TOMAS, "routine:\n", "routine:\n  - {do: mending nets, when: 8am-10am}\n")
    assert 'overlaps "mending nets"' in town.problem()


def test_an_unreadable_file_does_not_put_blame_on_those_who_name_its_resident(town):
    town.write(NORA, "```yaml\nname: Nora Quill\n```\n")
    assert town.problem() == f"{NORA}:1: This line is a Markdown fence. Remove it."


def test_a_file_that_notepad_ended_in_txt_is_not_passed_over(town):
    town.write("residents/zed.yaml.txt", "name: Zed\nhome: Mill House\n")
    assert "Rename it" in town.problem()


def test_what_is_no_world_is_told_apart_from_what_is_missing(tmp_path):
    with pytest.raises(WorldError, match=r"no world called .*the_ville"):
        load_world("the_vile")
    with pytest.raises(WorldError, match="townsfolk world new"):
        load_world(tmp_path)


def test_a_room_named_after_someone_is_kept_for_them(town):
    town.change(WORLD, "[bed, closet, easel]", "[bed, bed]")
    town.write("residents/abe.yaml", "name: Abe Hill\nhome: Mill House\n")
    assert town.sheet("Tomas Reed").home.endswith("Tomas's room")


def test_hair_suits_a_resident_unless_their_file_says_otherwise(town):
    assert town.sheet("Tomas Reed").look.hair == "grey"
    town.add(TOMAS, "look: {hair: red}\n")
    look = town.sheet("Tomas Reed").look
    assert look.hair == "red" and look.hair_style in ("short", "curly", "spiky")


def test_a_newcomer_gets_a_free_bed_and_keys(town):
    town.change(WORLD, "[bed, closet, desk, refrigerator", "[bed, bed, refrigerator")
    world = town.load()
    sheet = read_resident("name: Zed Hill\nhome: ivy cottage\nworks_at: kettle cafe\n", world)
    larger = move_in(world, sheet)
    assert sheet.start not in {other.start for other in world.residents}
    assert larger.admits("Zed Hill", sheet.bed, 0) and not world.admits("Zed Hill", sheet.bed, 0)
    assert larger.lets_use("Zed Hill", "My Town:Kettle Cafe:cafe:behind the cafe counter")
    with pytest.raises(WorldError, match=r"Line 2: Every bed"):
        read_resident("name: Yan Hill\nhome: Ivy Cottage\n", larger)
