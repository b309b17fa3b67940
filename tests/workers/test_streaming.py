"""A reply is shown as it is written, before the details of the act, unless it is a yes that may not stand."""

import json

import pytest

from townsfolk_workers.contract.deeds import Situation
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_workers.policies.model.meanings import Turn

YES = "Yes, gladly, I should like nothing better than that."
PUB = {"day": "tomorrow", "where": "the pub", "place": "The Rose and Crown Pub"}


@pytest.fixture
async def shown(wake, ville, model):
    """Every draft that a visitor sees of Klaus's reply to a line, and the reply that stands."""
    klaus = await wake("Klaus", world=ville, judgement="model")

    async def shown(line, act, **details):
        turn = {"heard": {"gist": "Robin speaks", "act": act, "my_reply": YES, **details}, "answer": "yes"}
        replies = {
            "You need to know": {"say": "Could you say more?"},
            "So you cannot": {"answer": "no", "say": "Sorry, not then."},
            "You reply to": turn,
        }
        model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
        drafts = []
        klaus.on_words = drafts.append
        reply = await klaus.reply("Robin", line, situation=Situation(money=ville.goods.purse))
        return drafts, reply

    return shown


def test_only_the_gist_and_the_act_come_before_the_reply():
    forms = schema_for(Turn, Limits())["properties"]["heard"]["anyOf"]
    orders = {tuple(name for name in form["properties"] if name != "they")[:3] for form in forms}
    assert orders == {("gist", "act", "my_reply")}


@pytest.mark.parametrize(
    ("line", "act", "details"),
    [
        ("The bridge shuts in March.", "statement", {"that": "The bridge shuts in March."}),
        ("Dinner at the pub tomorrow at 7 pm?", "invitation", PUB | {"time": "7 pm"}),
        ("Show me Johnson Park.", "request to show the way", {"place": "Johnson Park"}),
        ("Bring me a coffee.", "request to bring", {"thing": "coffee", "to": "Robin"}),
        ("Tell Maria that I am here.", "request to tell", {"to": "Maria Lopez", "message": "Robin is here."}),
    ],
)
async def test_the_first_words_do_not_wait_for_the_details(shown, line, act, details):
    drafts, reply = await shown(line, act, **details)
    assert (drafts[-1], reply) == (YES, YES)
    assert 0 < len(drafts[0]) < len(YES) / 2


@pytest.mark.parametrize(
    ("line", "act", "details", "said"),
    [
        ("A drink at the pub tomorrow at 4 am?", "invitation", PUB | {"time": "4 am"}, "Sorry, not then."),
        ("A drink at the pub tomorrow?", "invitation", PUB, "Could you say more?"),
        ("Bring me that.", "request to bring", {"to": "Robin"}, "Could you say more?"),
    ],
)
async def test_a_yes_that_will_not_stand_is_never_shown(shown, line, act, details, said):
    drafts, reply = await shown(line, act, **details)
    assert reply == said
    assert all(said.startswith(draft) for draft in drafts)


async def test_a_yes_to_an_hour_that_only_the_model_can_read_is_shown_once_it_has(shown):
    drafts, reply = await shown("¿Cenamos mañana a las siete en el pub?", "invitation", **PUB, time="7 pm")
    assert ({*drafts}, reply) == ({YES}, YES)
