"""Bans, moderators, and names."""

from tests.support.hamlet import MODERATOR, bearing, from_address
from townsfolk_server.net.admin import ORDERS


def test_a_ban_by_name_spares_classmates_and_one_by_address_spares_the_trusted(hamlet):
    school = from_address("192.0.2.40")
    rude, friend, teacher = (hamlet.player(**school) for _ in range(3))
    hamlet.admin("player", name=rude.name, action="ban", by="name")
    assert rude.join(rude.name, key=rude.key)["code"] == "banned"
    newcomer = hamlet.player(**school)

    hamlet.admin("player", name=teacher.name, action="trust")
    rows = hamlet.admin("player", name=rude.name, action="ban", by="address")["players"]
    assert [row["name"] for row in rows if row["present"]] == [teacher.name]
    assert friend.expect("left")["code"] == newcomer.expect("left")["code"] == "banned"
    assert friend.join(friend.name, key=friend.key)["code"] == "banned"
    teacher.send("leave")
    assert teacher.join(teacher.name, key=teacher.key)["t"] == "joined"
    hamlet.admin("player", name=rude.name, action="unban")
    assert friend.join(friend.name, key=friend.key)["t"] == "joined"


def test_a_moderator_can_mute_kick_and_ban_and_the_log_says_who_did(hamlet):
    def order(route, **body):
        return hamlet.town.http.post(f"/api/admin/{route}", json=body, headers=bearing(MODERATOR))

    player = hamlet.player()
    for action in ("mute", "kick", "ban"):
        assert list(order("player", name=player.name, action=action).json()) == ["players"]
    assert player.join(player.name, key=player.key)["code"] == "banned"
    for action in ("trust", "release"):
        assert order("player", name=player.name, action=action).status_code == 403
    for route in (*ORDERS.keys() - {"player"}, "health", "models", "models/find"):
        assert order(route).status_code == 403
    hamlet.admin("door", minds_hidden=True, password="sesame")
    assert hamlet.town.http.get("/api/graph", headers=bearing(MODERATOR)).status_code == 403

    log = hamlet.path.with_suffix(".log").read_text(encoding="utf-8")
    ban = f'player {{"name":"{player.name}","action":"ban"}}'
    assert f"The moderator ann at this machine gave an order: {ban}" in log
    assert "The admin at this machine gave an order: door" in log and "sesame" not in log


def test_a_player_moves_to_another_device_by_a_code_that_works_once(hamlet):
    http, player = hamlet.town.http, hamlet.player()
    assert http.post("/api/me/code").status_code == 403
    code = http.post("/api/me/code", headers=player.own).json()["code"]
    assert http.post("/api/me/move", json={"code": "AAAA-AAAA"}).status_code == 404
    moved = http.post("/api/me/move", json={"code": code.lower().replace("-", " ")}).json()
    assert hamlet.watcher().join(moved["name"], key=moved["key"])["id"] == player.body(player.name)["id"]
    assert player.expect("left")["code"] == "elsewhere"
    assert http.post("/api/me/move", json={"code": code}).status_code == 404
    assert player.join(player.name, key=player.key)["t"] == "joined"


def test_a_released_name_goes_to_whoever_joins_with_it_next(hamlet):
    player, heir = hamlet.player(), hamlet.watcher()
    assert heir.join(player.name)["code"] == "name_taken"
    hamlet.admin("player", name=player.name, action="release")
    assert heir.join(player.name)["t"] == "joined"
    assert player.join(player.name, key=player.key)["code"] == "name_taken"
