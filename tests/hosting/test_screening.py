"""What is kept from being seen. The examples are model-labelled."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.hamlet import ADA, GARDEN, Hamlet, bearing, refusal, reply
from tests.support.processes import TOKEN, eventually
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.moderation.names import passes_for_staff
from townsfolk_server.live.moderation.screen import flag_of

RULES = HouseRules(
    screen_words=True, screen_contacts=True, blocked_words=["Mr Grimble", "臭豆腐"], allowed_words=["hoe"]
)


@pytest.mark.parametrize(
    ("flag", "texts"),
    [
        (
            "words",
            [
                "fuck off",
                "F.u.c.k",
                "sh1t",
                "ｓｈｉｔ",
                "BigShit99",
                "你这个傻逼",
                "mr grimble smells",
                "你是臭豆腐",
            ],
        ),
        (
            "contact",
            [
                *(
                    "Call 555-0142.",
                    "(415) 555 0142",
                    "+44 7700 900123",
                    "０７７００９００１２３",
                    "13800138000",
                ),
                *("five five five oh one four two", "幺三八零零幺三八零零零", "5\u200b550142"),
                *("kim@example.org", "kim (at) example (dot) org", "see example.com/kim", "I'm @kim_99"),
                *("add me on snapchat", "my discord is kimmy", "我的微信是kim1234"),
                *(
                    "I live at 12 Wisteria Lane",
                    "221b baker street",
                    "SW1A 1AA",
                    "我住在中山路12号",
                    "Lindenstraße 4",
                ),
            ],
        ),
        (
            "",
            [
                *(
                    "Lunch on 2023-02-14 at 12:30?",
                    "Open 10.30-11.45, or 14:00 - 16:00.",
                    "It costs 1,250,000.",
                ),
                *("The war of 1914-1918.", "Meet at 5 on the main street", "It is 10 minutes down the road"),
                *(
                    "Scunthorpe is a classic.",
                    "Pass me the hoe.",
                    "Room 455, 3 apples.",
                    "我们明天三点去操场吧",
                ),
                *("Meet me @ 5pm.", "It is 2 blocks this way"),
            ],
        ),
    ],
)
def test_the_screen_tells_abuse_and_contact_details_from_everyday_talk(flag, texts):
    assert {text: flag_of(text, RULES, "English") for text in texts} == dict.fromkeys(texts, flag)
    assert not any(flag_of(text, HouseRules(), "English") for text in texts)


def test_the_worlds_own_language_is_screened_too():
    assert [flag_of("quelle merde", RULES, language) for language in ("French", "Elvish")] == ["words", ""]


def test_names_that_pass_for_staff_are_told_from_others():
    staff = ["Admin", "ADM1N", "A d m i n", "Ádmín", "AdmIn7", "TownAdmin", "Mod Sam", "The Owner", "Systern"]
    staff += ["Moderator_2", "管理员", "王老师", "Townsfolk Team", "Админ"]
    others = [
        "Badminton",
        "Stafford",
        "Modesty",
        "Maud",
        "Good Mood",
        "Hostetler",
        "Adam",
        "Joe Root",
        "李明",
    ]
    assert [name for name in staff + others if passes_for_staff(name)] == staff


def test_what_is_screened_is_seen_by_nobody(hamlet):
    assert hamlet.watcher().join("Admin")["code"] == "name_staff"
    hamlet.admin("door", screen_words=True, screen_contacts=True, blocked_words=["grimble"])
    watcher, player = hamlet.watcher(), hamlet.player(beside=ADA)
    assert refusal(player, "say", text="Ring 555-0142.") == "screened"
    assert refusal(player, "do", text="paint shit on the wall") == "screened"
    assert refusal(player, "use", address=GARDEN, state="signed Grimble") == "screened"
    assert watcher.join("Grimble")["code"] == watcher.join("Kit", look={"top": "shit"})["code"] == "screened"
    asked = hamlet.town.http.post(f"/api/residents/{ADA}/interview", json={"question": "Is Grimble daft?"})
    assert asked.json()["code"] == "screened"
    assert reply(player, ADA, "Lovely day.")
    watcher.until(lambda: watcher.lines(ADA))
    everything = repr(
        [watcher.events, watcher.bodies, watcher.things, hamlet.model.seen()["prompts"]]
    ).lower()
    assert not any(word in everything for word in ("0142", "shit", "grimble"))


def test_a_residents_line_can_be_screened_too(hamlet):
    hamlet.admin("door", blocked_words=["crumbs"], screen_residents=True)
    hamlet.model.behave(replies={"stub your toe": json.dumps({"say": "Oh crumbs, it hurts."})})
    player = hamlet.player(beside=ADA)
    assert reply(player, ADA, "Did you stub your toe?") == "…"
    assert "crumbs" not in repr([player.heard, player.events])


def test_what_is_held_waits_for_the_admin(hamlet):
    def decide(text, approve):
        (held,) = eventually(lambda: hamlet.admin("health")["held"])
        assert held["text"] == text
        hamlet.admin("held", id=held["id"], approve=approve)

    player, newcomer = hamlet.player(beside=ADA), hamlet.watcher()
    hamlet.admin("door", hold="all", screen_words=True)
    newcomer.send("join", name="Patience")
    assert newcomer.expect("held", "joined")["t"] == "held"
    decide("Patience", approve=True)
    assert newcomer.expect("joined")["name"] == "Patience"

    player.send("say", text="You are all dull.", to=ADA)
    decide("You are all dull.", approve=False)
    assert player.expect("refused")["code"] == "screened"
    player.send("say", text="The cock crows.", to=ADA)
    decide("The cock crows.", approve=True)
    player.until(lambda: player.lines(ADA))
    assert [line["text"] for line in player.lines(player.name)] == ["The cock crows."]

    hamlet.admin("player", name=player.name, action="trust")
    assert reply(player, ADA, "No need to wait.")
    newcomer.send("say", text="Never mind.")
    (held,) = eventually(lambda: hamlet.admin("health")["held"])
    hamlet.admin("player", name="Patience", action="kick")
    late = {"id": held["id"], "approve": True}
    assert hamlet.town.http.post("/api/admin/held", json=late, headers=bearing(TOKEN)).status_code == 404


class Moderations(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        right = (self.path, self.headers["Authorization"]) == ("/v1/moderations", "Bearer sk-test")
        self.send_response(200 if right and "outage" not in text else 500)
        self.end_headers()
        self.wfile.write(json.dumps({"results": [{"flagged": "menace" in text.lower()}]}).encode())

    def log_message(self, *_):
        pass


def test_a_moderation_endpoint_has_its_say_and_its_failure_lets_nothing_through(townsfolk, model):
    with ThreadingHTTPServer(("127.0.0.1", 0), Moderations) as service:
        threading.Thread(target=service.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{service.server_port}/v1/moderations"
        hamlet = Hamlet(townsfolk, model, TOWNSFOLK_MODERATION_URL=url, TOWNSFOLK_MODERATION_KEY="sk-test")
        assert hamlet.watcher().join("Menace")["code"] == "screened"
        player = hamlet.player(beside=ADA)
        assert refusal(player, "say", text="A veiled menace.") == "screened"
        assert refusal(player, "say", text="During an outage.") == "unscreened"
        assert "error 500" in hamlet.admin("health")["errors"][0]["text"]
        hamlet.admin("door", screen_residents=True)
        model.behave(replies={"Any news": json.dumps({"say": "A menace is coming."})})
        assert reply(player, ADA, "Any news?") == "…"
        assert len(player.lines(player.name)) == 1
        hamlet.hang_up()
        service.shutdown()
