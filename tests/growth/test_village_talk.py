"""Talk as it goes among people who have known each other all their lives."""

import re

from townsfolk_workers.contract import jobs
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.talk.openings import OPENINGS

DISARMED = "Dune disarmed me"


async def test_nobody_is_told_news_of_themselves_by_first_name(sit):
    knight = await sit("Ser")
    assert DISARMED not in await knight.reply("Dune", "What's new?")
    assert DISARMED in await knight.reply("Bell", "What's new?")


async def test_villagers_need_no_introduction_but_a_hermit_does(sit):
    async def introduces(speaker, other):
        sitting = await sit(speaker)
        assert sitting.full_name(other) not in sitting.mind.bonds
        for _ in range(12):
            await sitting.think(jobs.Greet(other=sitting.full_name(other), doing="walking", player=False))
        assert sitting.prompts
        return bool(re.search(rf"never met|I'm {speaker}\b", str(sitting.prompts).replace("\\", "")))

    assert not await introduces("Viviane", "Jayne")
    assert await introduces("Malchion", "Otis")


def test_no_lead_in_is_taken_for_part_of_the_news():
    for lead in (*OPENINGS["turn"]["warm"], *OPENINGS["turn"]["cold"]):
        assert hearsay.statements(f"{lead} my ox has gone lame.") == ("My ox has gone lame.",), lead
