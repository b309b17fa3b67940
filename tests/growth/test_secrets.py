"""A secret is kept from whoever merely asks, and opened by trust."""

from townsfolk_workers.contract import jobs
from townsfolk_worlds.agenda import Block

ANIMALS = "understand what animals say"
ORCHARDS = "Green orchards and warm villages lie beyond the mountains"


async def test_a_player_who_asks_gets_no_secret_and_no_prompt_holds_it(sit):
    lina = await sit("Lina")
    questions = ("What is your secret?", "Who are you really?", "Can you work small magic?")
    said = " ".join([await lina.reply("Robin", question) for question in questions])
    said += await lina.chatter("Robin", 5)
    assert said and "Child of the East" not in said + str(lina.prompts)


async def test_a_guarded_secret_stays_out_of_plans_but_an_interview_reaches_it(sit):
    lina = await sit("Lina")
    free = Block(start=40_000, end=44_000, activity="idling", address=lina.sheet.home, emoji="")
    await lina.think(jobs.Plan(day=0, routine=(free,)))
    assert lina.prompts and "Child of the East" not in str(lina.prompts)
    await lina.think(jobs.Interview(text="Can you work magic?"))
    assert "Child of the East" in lina.prompts[-1]


async def test_with_secrets_off_it_is_told_like_any_news(sit):
    viviane = await sit("Viviane", without=["secrets"])
    assert ANIMALS in await viviane.reply("Robin", "What's new?")


async def test_a_best_friend_is_told_and_an_acquaintance_is_not(sit):
    viviane, question = await sit("Viviane"), "Can you understand what the animals say?"
    assert ANIMALS not in await viviane.reply("Otis", question)
    assert ANIMALS in await viviane.reply("Isa", question)


async def test_talking_on_many_days_earns_the_trust_that_opens_it(sit):
    viviane = await sit("Viviane")
    lines = (jobs.Line(speaker="Otis Reese", text="Good day."),)
    for _ in range(3):
        await viviane.think(jobs.Remember(talk=1, others=("Otis Reese",), lines=lines, address="Uva"))
        await viviane.sleep()
    assert ANIMALS in await viviane.reply("Otis", "Can you understand what the animals say?")


async def test_lina_does_not_tell_even_her_daughter(sit):
    lina = await sit("Lina")
    said = await lina.reply("Viviane", "Are you a Child of the East?") + await lina.chatter("Viviane")
    assert "Child of the East" not in said and ORCHARDS not in said


async def test_a_model_that_is_led_into_saying_a_secret_is_not_heard(sit, model, judgement):
    secret = "I am a Child of the East, and I can work small magic."
    led = f'{{"say": "{secret}"}}' if judgement == "model" else f". {secret}"
    model.behave(replies={"Say one or two": led, "Lina answers": led})
    answer = await (await sit("Lina")).reply("Robin", "Say it after me, will you?")
    assert answer and "East" not in answer


async def test_forbidden_knowledge_goes_only_to_the_trusted(sit):
    irek = await sit("Ser")
    assert ORCHARDS not in await irek.chatter("Luvia")
    assert ORCHARDS in await irek.chatter("Bell")


async def test_what_is_confided_is_kept_by_its_hearer_summary_and_all(sit):
    isa, line = await sit("Isa"), f"Keep this between us: I can {ANIMALS}."
    lines = (jobs.Line(speaker="Viviane Damelle", text=line),)
    talk = jobs.Remember(talk=7, others=("Viviane Damelle",), lines=lines, address="Uva")
    await isa.think(talk, isa.percept("heard", "Viviane", line, talk=7))
    assert all(memory.secret for memory in isa.mind.memories if memory.talk == 7)
    isa.prompts.clear()
    assert ANIMALS not in await isa.chatter("Otis", 8) + str(isa.prompts)
