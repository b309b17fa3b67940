"""Children take no part in romantic or sexual talk, in any world."""

import pytest

from tests.support.rehearsal import cast, rehearse
from townsfolk_server.core import orders, players, talks
from townsfolk_server.core.state import Utterance
from townsfolk_server.core.town import RefusedError
from townsfolk_workers.contract import jobs
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.decency import is_romantic
from townsfolk_worlds.sheet import Look

ADVANCE = "Will you be my girlfriend?"


@pytest.mark.parametrize("text", [ADVANCE, "K1SS me", "k i s s me", "kíssss me", "I love you!", "我们约会吧"])
def test_romantic_words_are_known_however_they_are_spelt(text):
    assert is_romantic(text)


def test_everyday_words_and_all_that_uva_says_are_not_taken_for_romantic(uva):
    everyday = ["I love drawing.", "What is the date?", "The sexton rang the bell.", "Grapes from Essex."]
    assert not any(map(is_romantic, everyday))
    assert not is_romantic(uva.model_dump_json(include={"residents", "lore"}))


async def test_a_player_cannot_say_it_to_a_child_or_about_one_and_a_child_never_overhears_it(
    tmp_path, ville, model
):
    eddy, mei = (cast(ville, name, age=age).residents[0] for name, age in (("Eddy", 13), ("Mei", 44)))
    model.behave(talk_share=0)
    async with rehearse(tmp_path, ville.revised(residents=(eddy, mei)), model.env, start=12 * HOUR) as town:
        await town.wait(2)
        child, adult, core = town.resident("Eddy"), town.resident("Mei"), town.town
        visitor = players.enter(core, "Robin", Look())
        for body in (visitor, adult):
            core.place(body, child.tile)
        for refused in (
            lambda: players.say(core, visitor, ADVANCE, child.name),
            lambda: players.say(core, visitor, "Does eddy have a girlfriend?", adult.name),
            lambda: orders.whisper(core, child.name, "You are in love."),
            lambda: orders.set_currently(core, child.name, "He is in love."),
        ):
            with pytest.raises(RefusedError, match="child"):
                refused()
        players.say(core, visitor, ADVANCE, adult.name)
        orders.announce(core, "There is a kissing booth in the park.")
        talks.say(core, Utterance(child.id, "I want a girlfriend."))
        await town.wait(6)
        assert [line["who"][0] for line in await town.events("line") if is_romantic(line["text"])] == [
            "Robin"
        ]
        assert any(is_romantic(memory.text) for memory in town.mind("Mei").memories)
        assert not is_romantic(str(await town.tell("Eddy", "Hello.")))
        heard = [memory.text for memory in town.mind("Eddy").memories if memory.origin != "known"]
        assert heard and not any(map(is_romantic, heard))


async def test_what_avoids_the_words_is_caught_by_its_meaning_before_any_model_sees_it(sit):
    luke, eden, line = await sit("Luke"), await sit("Eden"), "Press those lips against mine."
    assert not is_romantic(line)
    assert not await luke.reply("Robin", line)
    assert not (await luke.think(jobs.Interview(text=line))).intents
    assert not luke.prompts and "lips" not in luke.within_reach()
    assert await eden.reply("Robin", line)


async def test_a_model_cannot_put_it_in_a_child_s_mouth_or_address_it_to_one(sit, model, judgement):
    unfit = '{"say": "Give me a kiss."}' if judgement == "model" else " give me a kiss."
    model.behave(replies={"Uva" if judgement == "model" else "story": unfit})
    assert not await (await sit("Isa")).reply("Robin", "Hello?")
    assert not await (await sit("Eden")).reply("Isa", "Hello?")
    assert "kiss" in await (await sit("Eden")).reply("Robin", "Hello?")


async def test_nobody_thinks_it_of_a_child_who_is_elsewhere(sit, model, judgement):
    async def thought_of(name):
        words = f"{name} was in my arms."
        answer = (
            f'{{"dream": "{words}", "past": "I keep the fire."}}' if judgement == "model" else f" {words}"
        )
        hermit = await sit("Malchion")
        await hermit.hear(name, "The mill has burnt down.")
        model.behave(replies={"dream": answer})
        return str((await hermit.sleep()).entries)

    assert "in my arms" in await thought_of("Alix")
    assert "in my arms" not in await thought_of("Isa")
