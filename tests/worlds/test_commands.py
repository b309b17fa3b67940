"""`townsfolk world`, its schemas, and the pages that describe it."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image
from typer.testing import CliRunner

from townsfolk_server.cli.world import app
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import built_in_worlds, load_world

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def world(tmp_path, monkeypatch):
    """Runs `townsfolk world …` in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def test_the_how_to_leads_from_nothing_to_a_running_town(world, townsfolk):
    page = (DOCS / "your-own-town.md").read_text(encoding="utf-8")
    output, served = "", None
    for before, language, block in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", page):
        if language == "yaml":
            file = Path(re.findall(r"`(my-town/\S+\.yaml)`", before)[-1])
            with file.open("a", encoding="utf-8") as opened:
                opened.write(block)
        elif language == "text":
            assert output == block
        elif (words := shlex.split(block))[1] == "world":
            result = world(*words[2:])
            output = result.output
            assert result.exit_code == 0, output
        else:
            arguments = [Path(word).resolve() if word == "my-town" else word for word in words[1:]]
            served = townsfolk.serve(*arguments, ready=False)
    residents = {resident["name"]: resident for resident in served.get("/api/residents")}
    assert len(residents) == 5 and "Pavel Varga" in residents
    assert residents["Ines Varga"]["address"].startswith("My Town:Corner Bakery:bakery")


def test_check_prints_counts_and_problems_as_json(world, town):
    line = town.change("residents/wren-ashby.yaml", "Mill House", "Mil House")
    result = world("check", town.root, "--json")
    found = json.loads(result.output)
    (problem,) = found.pop("problems")
    assert result.exit_code == 1
    assert found == {"width": 56, "height": 36, "sectors": 4, "arenas": 8, "objects": 30, "residents": 2}
    assert (problem["file"], problem["line"]) == ("residents/wren-ashby.yaml", line)


def test_check_reads_a_worlds_own_prompts(world, town):
    town.add("world.yaml", "prompts:\n  _rules: Speak as people did in 1850.\n")
    assert world("check", town.root).exit_code == 0
    town.add("world.yaml", "  _self: '{{ open(1) }}'\n")
    line = len(town.read("world.yaml").splitlines())
    assert world("check", town.root).output.startswith(f"world.yaml:{line}: The prompt _self uses more than")


def test_a_faulty_world_is_drawn_as_far_as_it_is_sound(world, town):
    town.change("world.yaml", "area: [9, 0, 3, 4]", "area: [7, 0, 3, 4]")
    assert "world check" in world("picture", town.root).output
    with Image.open("my-town.png") as picture:
        assert picture.width > picture.height > 1000 and len(picture.getcolors(1 << 20)) > 10


def test_a_folder_in_use_is_never_written_over(world, town):
    town.add("world.yaml", "# Mine.\n")
    for command in ("new", "generate"):
        with pytest.raises(WorldError, match="already exists"):
            world(command, town.root)
    assert town.read("world.yaml").endswith("# Mine.\n")


def test_a_copy_of_a_built_in_world_is_that_world(world, ville):
    assert "--world ./the_ville" in world("new", "the_ville", "--from", "the_ville").output
    assert load_world("./the_ville").model_dump() == ville.model_dump()
    with pytest.raises(WorldError, match='Did you mean "the_ville"'):
        world("new", "other", "--from", "the_vile")


@pytest.mark.parametrize(
    "making", [["new"], ["generate"], *(["new", "--from", n] for n in built_in_worlds())], ids=" ".join
)
def test_every_file_written_passes_the_schema_that_it_names(world, making):
    world(*making, "made")
    paths = list(Path("made").rglob("*.yaml"))
    assert Path("made/world.yaml") in paths and len(paths) > 3
    for path in paths:
        text = path.read_text(encoding="utf-8")
        schema = json.loads((path.parent / text.splitlines()[0].partition("$schema=")[2]).read_bytes())
        data = json.loads(json.dumps(yaml.safe_load(text), default=str))
        jsonschema.Draft202012Validator(schema).validate(data)


def test_the_schema_catches_a_misspelt_key(world):
    schema = json.loads(world("schema", "resident").output)
    with pytest.raises(jsonschema.ValidationError, match="ocupation"):
        jsonschema.validate({"name": "Ada", "home": "Hut", "ocupation": "weaver"}, schema)


@pytest.mark.parametrize("subject", ["world", "resident"])
def test_the_docs_name_every_key(world, subject):
    schema = json.loads(world("schema", subject).output)
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())}
    pages = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    assert not {key for key in keys if not re.search(rf"`{key}[`:]", pages)}
