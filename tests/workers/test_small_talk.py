from townsfolk_workers.contract import jobs
from townsfolk_worlds.calendar import HOUR


async def test_the_appetite_for_small_talk_wanes_with_each_talk_and_comes_back(klaus, model):
    async def chances_taken():
        greeting = jobs.Greet(other="Carmen Ortiz", doing="reading")
        return sum([bool((await klaus.think(greeting)).calls) for _ in range(40)])

    model.behave(talk_share=0)
    # With his news told, only small talk is left.
    klaus.mind.news.clear()
    fresh = await chances_taken()
    for talk in range(8):
        lines = tuple(jobs.Line(speaker=name, text="Hello.") for name in ("Tom Moreno", klaus.sheet.name))
        await klaus.think(
            jobs.Remember(talk=talk, others=("Tom Moreno",), lines=lines, address=klaus.sheet.home)
        )
    tired = await chances_taken()
    klaus.now += 12 * HOUR
    assert 2 * tired < min(fresh, await chances_taken())
