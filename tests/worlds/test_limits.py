"""A stranger's world cannot run code, read outside its folder or exhaust memory."""

import io

import pytest
from PIL import Image

from townsfolk_worlds.files import limits

WREN = "residents/wren-ashby.yaml"


def png(size, mode="RGBA"):
    buffer = io.BytesIO()
    Image.new(mode, size).save(buffer, "PNG")
    return buffer.getvalue()


def test_a_python_tag_is_only_data(town, tmp_path):
    town.add(WREN, f"traits: !!python/object/apply:os.mkdir ['{tmp_path / 'ran'}']\n")
    assert "ran" in town.sheet("Wren Ashby").traits
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("key", ["map", "whispers"])
@pytest.mark.parametrize("path", ["../outside.csv", "..\\outside.csv", "{tmp}/outside.csv"])
def test_a_file_outside_the_folder_is_not_read(town, tmp_path, key, path):
    (tmp_path / "outside.csv").write_text("Name,Whisper\nWren Ashby,Hello\n", encoding="utf-8")
    town.add("world.yaml", f"{key}: {path.format(tmp=tmp_path)}\n")
    assert "outside the world's folder" in town.problem()


def test_a_link_out_of_the_folder_is_not_followed(town, tmp_path):
    (tmp_path / "outside.png").write_bytes(png((96, 128)))
    try:
        (town.root / "wren.png").symlink_to(tmp_path / "outside.png")
    except OSError:
        pytest.skip("This account cannot make links.")
    town.add(WREN, "sprite: wren.png\n")
    assert "outside the world's folder" in town.problem()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PRIVATE=1", "is not a picture"),
        (png((96, 128))[:60], "is not a picture"),
        (png((64, 64)), "is 64 by 64 pixels"),
        (png((8000, 8000), "1"), "has over 32,000,000 pixels"),
    ],
    ids=["text", "cut short", "small", "vast"],
)
def test_a_sprite_must_be_a_sheet(town, content, message):
    town.write("wren.png", content)
    town.add(WREN, "sprite: wren.png\n")
    assert message in town.problem()


def test_only_the_pixels_of_a_sprite_are_kept(town):
    town.write("art/wren.png", png((96, 128)) + b"<script>")
    town.add(WREN, "sprite: art\\wren.png\n")
    kept = town.load().art.sprites["Wren Ashby"]
    assert b"<script>" not in kept and Image.open(io.BytesIO(kept)).size == (96, 128)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (WREN, LAUGHS, "over 500,000 values"),
        (WREN, "traits: " + "[" * 30 + "]" * 30, "nested over 20 deep"),
        (WREN, "#" * limits.RESIDENT_BYTES, "over the limit of 1 MB"),
        (WREN, "voice: " + "a" * 3000, "at most 2000"),
        ("world.yaml", "  Hall:\n    rooms: {hall: {area: [0, 0, 1000, 1000]}}\n", "over 10,000 tiles"),
        ("world.yaml", "entrance: [1000000, 1]\n", "less than or equal to 1000"),
    ],
    ids=["aliases", "nesting", "bytes", "text", "room", "map"],
)
def test_what_is_beyond_a_limit_is_refused_with_the_limit(town, file, text, message):
    town.add(file, text)
    assert message in town.problem()
