from datetime import datetime

import townsfolk


def test_a_reply_and_the_tables_say_what_a_line_was_taken_to_mean(tmp_path, model):
    settings = {"residents": ["Klaus"], "start": "14:00", "home": tmp_path, "settings": model.env}
    with townsfolk.Simulation(run="acts", **settings) as town:
        (act,) = town.say(
            "Klaus", "Will you come to my picnic at Johnson Park today at 6 pm?", by="Robin"
        ).acts
        assert (act.kind, act.start, act.outcome) == ("invite", datetime(2023, 2, 13, 18), "agreed")
        assert act.place == town.resident("Klaus").commitments[0].place
        town.say("Klaus", "Let's call it off.", by="Robin")
        assert [promise.status for promise in town.resident("Klaus").commitments] == ["cancelled"]
        town.say("Klaus", "Is it going to rain?", by="Robin")
    rows = townsfolk.Recording(town.path).table("acts")
    assert [(row["kind"], row["start"] is None) for row in rows] == [
        ("invite", False),
        ("cancel", False),
        ("ask", True),
    ]
