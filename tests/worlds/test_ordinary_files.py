"""Files as people, editors and spreadsheets write them."""

import pytest

from townsfolk_server.settings import SettingsError, read_settings
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.voice import first_person

WREN = "residents/wren-ashby.yaml"
WHISPERS = 'Name,Whisper\nWren Ashby,"You like Nora Quill, who runs the café; You paint at night"\n'


@pytest.mark.parametrize("time", ["7am", "7 AM", "7:00", "07:00", "7.00", "7 a.m.", "'07:00:00'"])
def test_a_time_means_what_it_says(town, time):
    town.add(WREN, f"wakes: {time}\nmeals:\n  dinner: 17:30\n")
    sheet = town.sheet("Wren Ashby")
    assert sheet.wakes == 7 * HOUR
    assert [h.start for h in sheet.habits if h.activity == "having dinner"] == [17 * HOUR + 30 * MINUTE]


@pytest.mark.parametrize("name", ["No", "007", "李明", "Zoë O'Neil"])
def test_a_name_stays_a_name(town, name):
    town.change("world.yaml", "[bed, closet, easel]", "[bed, bed]")
    town.write("residents/new.yaml", f"name: {name}\nhome: Mill House\n")
    assert town.sheet(name).home == "My Town:Mill House:Wren's room"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "---\n" + text.replace("\n", "  \n").rstrip(),
        lambda text: text.replace("home: Mill House", "Home: mill  HOUSE").replace("works_at", "Works At"),
        lambda text: text.replace("Wren's room", "Wren’s room"),
    ],
    ids=["windows line ends", "byte-order mark", "stray spaces", "letter case", "curly apostrophe"],
)
def test_files_saved_another_way_give_the_same_world(town, resave):
    clean = town.load().model_dump()
    for path in town.root.rglob("*.yaml"):
        town.write(path, resave(town.read(path)))
    assert town.load().model_dump() == clean


def test_text_that_is_not_utf8_is_refused_with_the_fix(town):
    town.write(WREN, town.read(WREN).encode("utf-16"))
    assert "Save it again as UTF-8" in town.problem()


def test_no_break_spaces_are_named_as_the_cause(town):
    town.change(WREN, "home: ", "home:\u00a0")
    assert "no-break spaces" in town.problem()


@pytest.mark.parametrize(
    "text",
    [
        WHISPERS,
        "\ufeff" + WHISPERS.replace("\n", ",,\r\n") + ",,,\r\n",
        "My whispers\n\n"
        + WHISPERS.replace("Name,Whisper", " NAME , whispers").replace("Wren Ashby", "wren"),
        'sep=;\nName;Whisper\nWren Ashby;"You like Nora Quill, who runs the café; You paint at night"\n',
        "Name;Whisper\nWren Ashby;You like Nora Quill, who runs the café; You paint at night;\n",
        "Whisper\tName\nYou like Nora Quill, who runs the café\tWren Ashby\nYou paint at night\tWren Ashby\n",
        WHISPERS.replace("Quill", "Quil"),
        WHISPERS.replace('"', ""),
        WHISPERS.replace("; ", "\r\n- ").replace("who runs", "who\nruns"),
        WHISPERS.replace("Whisper", "Whisper,Whisper 2").replace("; ", '","'),
    ],
)
def test_a_whisper_table_reads_however_a_spreadsheet_saved_it(town, text):
    town.add("world.yaml", "whispers: whispers.csv\n")
    town.write("whispers.csv", text)
    sheet = town.sheet("Wren Ashby")
    assert sheet.memories == ("I like Nora Quill, who runs the café.", "I paint at night.")
    assert ("Nora Quill", sheet.memories[0]) in [(tie.person, tie.summary) for tie in sheet.ties]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Whisper,Name\nYou hum, softly,Wren Ashby\n", "whispers.csv:2: This row has more cells"),
        (WHISPERS.replace('night"', "night") + "Nora Quill,You hum\n", "whispers.csv:2: This row runs on"),
        (WHISPERS.replace("Wren Ashby", "Wren Ashly"), 'Did you mean "Wren Ashby"?'),
        (WHISPERS.partition("\n")[2], "has no header"),
        (WHISPERS.encode("cp1252"), '"CSV UTF-8"'),
    ],
)
def test_an_ambiguous_whisper_table_gets_its_cause_named(town, content, message):
    town.add("world.yaml", "whispers: whispers.csv\n")
    town.write("whispers.csv", content)
    assert message in town.problem()


def test_a_whispered_secret_stays_out_of_memories_news_and_ties(town):
    town.add("world.yaml", "whispers: whispers.csv\n")
    town.write("whispers.csv", "Name,Whisper\nWren Ashby,You have a secret crush on Nora Quill\n")
    sheet = town.sheet("Wren Ashby")
    assert sheet.secrets == ("I have a secret crush on Nora Quill.",)
    assert "crush" not in str([sheet.memories, sheet.news, sheet.ties])


@pytest.mark.parametrize(
    ("said", "own"),
    [
        ("You are sure that Ben likes you", "I am sure that Ben likes me"),
        ("You and Ben Roe are friends", "Ben Roe and I are friends"),
        ("Ada teaches piano and loves her dog.", "I teach piano and love my dog."),
        ("Ben is late. He walks slowly.", "Ben is late. He walks slowly."),
        ("她喜欢画画。", "她喜欢画画。"),
    ],
)
def test_words_to_or_about_someone_become_their_own(said, own):
    assert first_person(said, "Ada Hill") == own


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LLM_MODEL", raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "text",
    ["\ufeffLLM_MODEL=qwen3:14b\r\n", 'export LLM_MODEL = "qwen3:14b" # Large.', "llm_model='qwen3:14b' "],
)
def test_a_dotenv_file_reads_however_it_was_typed(dotenv, text):
    dotenv.write_bytes(text.encode())
    assert read_settings().llm_model == "qwen3:14b"


def test_a_dotenv_file_in_utf16_is_refused_with_the_fix(dotenv):
    dotenv.write_bytes("LLM_MODEL=qwen3:14b".encode("utf-16"))
    with pytest.raises(SettingsError, match="UTF-8"):
        read_settings()
