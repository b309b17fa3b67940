"""Whom a line is spoken to."""

import pytest

from tests.support.rehearsal import cast, rehearse
from townsfolk_server.core import addressing, meetings, players
from townsfolk_server.core.state import Body, Player
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.sheet import Look

AT = {"id": 1, "look": Look(), "tile": (0, 0), "arena": ""}
HEARERS = [
    Player(name="Will", steps_from=0, **AT),
    *(Body(name=name, **AT) for name in ("Sam Moore", "May Ortiz", "小明")),
]


@pytest.mark.parametrize(
    ("text", "called", "named"),
    [
        ("What will you bake?", None, None),
        ("Will you bake today?", None, None),
        ("I will, thanks.", None, None),
        ("Will, are you coming?", "Will", "Will"),
        ("are you coming, will?", "Will", "Will"),
        ("Hello Will!", "Will", "Will"),
        ("Good morning sam, how are you?", "Sam Moore", "Sam Moore"),
        ("Thanks Sam.", "Sam Moore", "Sam Moore"),
        ("Hi Sam. Lovely day.", "Sam Moore", "Sam Moore"),
        ("Sam Moore: a word?", "Sam Moore", "Sam Moore"),
        ("sam what is new", None, "Sam Moore"),
        ("Have you seen Sam?", None, "Sam Moore"),
        ("Is that Sam's hat?", None, None),
        ("You may be right.", None, None),
        ("Samuel, hello.", None, None),
        ("你好小明，吃了吗？", "小明", "小明"),
    ],
)
def test_a_name_calls_someone_only_where_it_is_used_as_one(text, called, named):
    found = addressing.called(text, HEARERS), addressing.named(text, HEARERS)
    assert [body and body.name for body in found] == [called, named]


async def test_nobody_greets_a_player_who_is_skipping_ahead(model, ville, tmp_path):
    model.behave(talk_share=1)
    async with rehearse(tmp_path, cast(ville, "Isabella"), model.env, start=9 * HOUR) as run:
        await run.wait(5)
        town, host = run.town, run.resident("Isabella")
        town.skipping = True
        player = players.enter(town, "Robin", Look())
        town.place(player, host.tile)
        meetings.stir(town, player)
        await run.wait(30)
        assert not await run.events("talk")
        town.skipping = False
        meetings.stir(town, player)
        await run.wait(30)
        assert await run.events("talk")
