"""What a returning player is told."""

import json

from tests.support.hamlet import ADA, reply
from tests.support.processes import eventually


def test_a_returning_player_learns_who_spoke_of_them_and_nothing_of_hidden_minds(hamlet):
    def away():
        return hamlet.town.http.get("/api/me/away", headers=robin.own).json()

    robin, other = hamlet.player("Robin Finch", beside=ADA), hamlet.player(beside=ADA)
    reply(other, ADA, "Have you met Robin yet?")
    assert not away()["mentions"]
    robin.send("leave")
    left = robin.expect("left") and away()["since"]
    eventually(lambda: hamlet.get("/api/status")["seconds"] > left)
    hamlet.model.behave(replies={"Who was that": json.dumps({"say": "That was Robin, not Robinson."})})
    reply(other, ADA, "Who was that?")
    hamlet.admin("whisper", resident=ADA, text="Robin owes you money.")
    hamlet.admin("announce", text="The bridge is shut.")
    hamlet.saved("SELECT 1 FROM events WHERE kind = 'announcement'")
    robin.join(robin.name, key=robin.key)
    hamlet.admin("announce", text="Robin is back.")
    hamlet.saved("SELECT 1 FROM events WHERE text = 'Robin is back.'")

    assert [(e["kind"], e["who"][0]) for e in away()["mentions"]] == [("line", ADA), ("whisper", ADA)]
    assert "The bridge is shut." in [story["events"][0]["text"] for story in away()["stories"]]
    hamlet.admin("door", minds_hidden=True)
    assert "That was Robin" in str(away()) and "money" not in str([away(), hamlet.get("/api/chronicle")])
    assert not hamlet.get("/api/feed", q="money")["events"]
