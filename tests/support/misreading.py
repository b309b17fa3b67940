"""A talk with Klaus, in which a test says what a small model makes of each line."""

import json

from townsfolk import Recording
from townsfolk_workers.policies.model.findings import READINGS, WRONG
from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.calendar import HOUR

DINNER = (
    "Dinner at the pub tomorrow at 7 pm?",
    {"act": "invitation", "day": "tomorrow", "time": "7 pm", "where": "the pub", "occasion": "dinner"},
)
AS_AGREED = [("dinner", "The Rose and Crown Pub", 43)]


def talker(town, model):
    """It says lines to Klaus, each with what the model makes of it, and gives him and his last reply."""

    async def talk(*turns, second_look="news", hinted=None, hint="", reread=None, first_reply=None, gist=""):
        # The first key that a prompt holds gives its answer, and a later prompt holds the earlier lines.
        replies = {
            "You need to know": {"say": "Could you say more?"},
            '"label" is one of': {"gist": gist, "label": second_look},
            "Say something new": {"say": "I shall be glad."},
            WRONG: {"heard": turns[-1][1], "say": "Certainly not.", "answer": "no"},
            **(
                {
                    f"Robin {hint or READINGS[hinted or second_look].hint}": {
                        "heard": reread,
                        "say": "On second thoughts, yes.",
                        "answer": "yes",
                    }
                }
                if reread
                else {}
            ),
            **{
                line: {
                    "heard": heard,
                    "say": (n == 0 and first_reply) or f"Very well, {'indeed ' * n}then{' so' * n}.",
                    "answer": "yes",
                }
                for n, (line, heard) in reversed(list(enumerate(turns)))
            },
        }
        model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
        said = await town.tell("Klaus", *(line for line, _ in turns))
        return town.resident("Klaus"), said[len(turns) - 1]

    async def act():
        """The last one."""
        await town.records()
        return Recording(town.run.path).table("acts")[-1]

    talk.act, talk.town = act, town
    return talk


def standing(resident):
    return [
        (c.what, name_of(sector_of(c.address)), c.start / HOUR)
        for c in resident.commitments
        if c.state == "accepted"
    ]
