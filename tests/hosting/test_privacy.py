"""Who may see a town, its other runs and its machines."""

import json
import re
import socket
from urllib.parse import quote

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.hosting.routes import every_route
from tests.support.hamlet import ADA, MODERATOR, SITE, bearing, from_address, refusal, reply
from tests.support.processes import PATIENCE, TOKEN, eventually, free_port
from townsfolk_server.live.discretion import without_addresses
from townsfolk_server.net.callers import GUESSES_AT_ONCE

PASSWORD = "芝麻 open 100%"
OF_THE_TOWN = re.compile(r"hamlet|study|Ada|weeding|scripted|Village|ready|townsfolk_ticks", re.IGNORECASE)


def all_that_comes(url, **options):
    """What a socket is sent before it is closed, and why it is."""
    heard = []
    with connect(url, proxy=None, **options) as line, pytest.raises(ConnectionClosed) as closed:
        while len(heard) < 3:
            heard.append(line.recv(PATIENCE))
    return heard, closed.value.rcvd.reason


def test_no_route_and_no_socket_of_a_private_town_gives_anything(hamlet):
    town = hamlet.town
    routes = list(every_route(town))
    telling = [
        path for _, path in routes if OF_THE_TOWN.search(town.http.get(path, params={"q": "Ada"}).text)
    ]
    assert len(routes) > 40 and len(telling) > 10
    hamlet.admin("door", private=True, password=PASSWORD, shared_runs=["study"])

    for method, path in routes:
        for headers, run in (({}, ""), (bearing("wrong"), "study")):
            body = {"json": {}} if method == "POST" else {}
            answer = town.http.request(method, path, params={"q": "Ada", "run": run}, headers=headers, **body)
            assert answer.status_code == 401 or path in ("/healthz", "/api/door"), path
            assert not OF_THE_TOWN.search(answer.text), (path, answer.text)
    for path in ("/openapi.json", "/", "//api/status", "/assets/%2e%2e/api/status", "/api/status/"):
        assert not re.search("Hamlet|Ada Hill", town.http.get(town.url + path).text)
    assert town.http.get("/healthz").json() == {"status": "ok"}
    for query in ("", "?format=json", "?password=wrong"):
        assert all_that_comes(town.socket_url + query) == ([], "This town is private; give its password.")

    for secret in (quote(PASSWORD), MODERATOR, TOKEN):
        assert town.http.get("/api/status", headers=bearing(secret)).json()["world"] == "Hamlet"
    assert hamlet.player(additional_headers=bearing(quote(PASSWORD))).name
    with connect(f"{town.socket_url}?format=json&password={quote(PASSWORD)}", proxy=None) as line:
        assert json.loads(line.recv(PATIENCE))["run"] == "hamlet"


def test_going_private_or_changing_the_password_puts_out_whoever_lacks_it(hamlet):
    hamlet.admin("door", password="first")
    stranger, friend, admin = (
        hamlet.watcher(),
        hamlet.watcher(),
        hamlet.watcher(additional_headers=bearing(TOKEN)),
    )
    assert friend.join("Old Friend", password="first")["t"] == "joined"
    with httpx2.Client(base_url=hamlet.town.url) as browser:
        assert browser.post("/api/door", json={"password": "first"}).json()["invited"]
        hamlet.admin("door", private=True)
        with pytest.raises(ConnectionClosed):
            stranger.until(lambda: False)
        assert friend.step("left") and browser.get("/api/feed").status_code == 200

        hamlet.admin("door", password="second")
        with pytest.raises(ConnectionClosed):
            friend.until(lambda: False)
        assert browser.get("/api/feed").status_code == 401
        assert admin.expect("delta")

        browser.post("/api/door", json={}, headers=bearing(TOKEN))
        assert browser.get("/api/feed", params={"run": "study"}).status_code == 200
        assert browser.post("/api/admin/clock", json={"paused": True}).status_code == 401


def test_guesses_at_a_private_door_run_out_for_that_address_alone(hamlet):
    hamlet.admin("door", private=True, password="sesame")

    def status(password, address):
        headers = bearing(password) | {"X-Forwarded-For": address}
        return hamlet.town.http.get("/api/status", headers=headers).status_code

    assert {status("stale", "192.0.2.7") for _ in range(GUESSES_AT_ONCE + 5)} == {401}
    assert any(status(f"guess{n}", "192.0.2.7") == 429 for n in range(GUESSES_AT_ONCE * 3))
    assert status("sesame", "192.0.2.8") == 200


def test_a_recording_of_a_private_town_is_private(hamlet, townsfolk):
    hamlet.admin("door", private=True, password="sesame")
    hamlet.saved("SELECT 1 FROM meta WHERE name = 'door' AND instr(value, CAST('\"private\":true' AS BLOB))")
    port = free_port()
    townsfolk.spawn("replay", hamlet.path, "--no-open", "--port", port)

    def status(**headers):
        try:
            return httpx2.get(
                f"http://127.0.0.1:{port}/api/feed", headers=headers, timeout=PATIENCE
            ).status_code
        except httpx2.ConnectError:
            return None

    assert eventually(status) == 401 and status(**bearing("sesame")) == 200
    assert all_that_comes(f"ws://127.0.0.1:{port}/ws")[0] == []


@pytest.mark.parametrize("guard", [{"password": "sesame"}, {"minds_hidden": True}, {"public": True}])
def test_other_runs_are_the_admins_unless_shared(hamlet, guard):
    def seen(**headers):
        def get(path, **query):
            return hamlet.town.http.get(path, params=query, headers=headers)

        viewer = hamlet.watcher(additional_headers=headers)
        viewer.send("seek", time=0, run="study")
        return {
            "study" in get("/api/runs").text,
            "study" in get("/api/replays").text,
            get("/api/talks", run="study").is_success,
            get("/api/replay/study/meta").is_success,
            viewer.expect("playback", "refused")["t"] == "playback",
        }

    assert seen() == {True}
    hamlet.admin("door", **guard)
    assert seen() == seen(**bearing("sesame")) == seen(**bearing(MODERATOR)) == {False}
    assert hamlet.town.http.get("/api/replay/study/movements").status_code == 404
    assert seen(**bearing(TOKEN)) == {True}
    hamlet.admin("door", shared_runs=["study"])
    assert seen() == {True}


def test_only_the_admin_learns_host_names_and_model_addresses(hamlet):
    private = re.compile(rf"127\.0\.0\.1|{hamlet.model.port}|{re.escape(socket.gethostname())}")
    player, admin = hamlet.player(beside=ADA), hamlet.watcher(additional_headers=bearing(TOKEN))
    hamlet.model.behave(status=401)
    player.send("say", text="Hello?", to=ADA)
    admin.until(lambda: private.search(admin.status["model"]["detail"]))
    player.until(lambda: "wants a key" in player.status["model"]["detail"])
    asked = hamlet.town.http.post(f"/api/residents/{ADA}/interview", json={"question": "Well?"})
    assert not private.search(
        repr([player.heard, hamlet.get("/api/status"), asked.text, hamlet.get("/healthz")])
    )
    assert private.search(hamlet.town.http.get("/api/status", headers=bearing(TOKEN)).text)
    hamlet.model.behave(status=200)
    hamlet.town.wait_for_model()


@pytest.mark.parametrize(
    "address", ["https://me:pw@llm.corp/v1", "gpu-box:11434", "[fd00::7]:80", "10.0.0.7", "api.example.org"]
)
def test_an_address_is_taken_out_however_it_is_written(address):
    text = "Nothing answers at {}: pull qwen3:14b or llama3.1:8b, or fix LLM_BASE_URL."
    assert without_addresses(text.format(address)) == text.format("(address)")


def test_a_named_site_may_use_the_api_and_the_socket_but_not_the_visitors_cookie(hamlet):
    http = hamlet.town.http
    site = {"Origin": SITE, "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "empty"}
    assert http.get("/api/status", headers=site).headers["access-control-allow-origin"] == SITE
    assert http.get("/api/status", headers=site | {"Origin": f"{SITE}.evil.example"}).status_code == 403
    assert hamlet.watcher(origin=SITE).status
    with pytest.raises(InvalidStatus, match="403"):
        hamlet.watcher(origin="https://other.example")

    hamlet.admin("door", private=True, password="sesame")
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    assert http.options("/api/feed", headers=site | asking).status_code == 200
    with httpx2.Client(base_url=hamlet.town.url) as browser:
        browser.post("/api/door", json={"password": "sesame"})
        assert browser.get("/api/feed", headers=site).status_code == 401
        assert browser.get("/api/feed", headers=site | bearing("sesame")).status_code == 200


@pytest.mark.parametrize("asking", [{"query": "?format=json"}, {"subprotocols": ["json"]}])
def test_the_socket_speaks_json_to_a_client_that_asks(hamlet, asking):
    url, name = hamlet.town.socket_url + asking.get("query", ""), f"李{len(str(asking))}"
    with connect(url, proxy=None, subprotocols=asking.get("subprotocols")) as line:

        def heard(words):
            return next(message for message in line if words in message)

        assert json.loads(heard('"key"'))["parts"][0]["bodies"][0]["name"] == ADA
        line.send(json.dumps({"t": "join", "name": name}))
        assert json.loads(heard('"joined"'))["name"] == name
        line.send(json.dumps({"t": "say", "text": "早上好"}))
        assert json.loads(heard("早上好"))["t"] == "delta"
        line.send('{"t": "say", "text": "\\ud800"}')
        with pytest.raises(ConnectionClosed, match="one JSON object"):
            heard("never")


def test_an_interview_goes_through_the_door(hamlet):
    def ask(address, **headers):
        headers |= {"X-Forwarded-For": address}
        answer = hamlet.town.http.post(
            f"/api/residents/{ADA}/interview", json={"question": "Hi?"}, headers=headers
        )
        return answer.json().get("code", answer.status_code)

    rude, kind = hamlet.player(**from_address("192.0.2.20")), hamlet.player(beside=ADA)
    hamlet.admin("player", name=rude.name, action="ban")
    assert (ask("192.0.2.20"), ask("192.0.2.21")) == ("banned", 200)
    hamlet.admin("door", open=False)
    assert (ask("192.0.2.22"), ask("192.0.2.22", **kind.own)) == ("closed", 200)
    hamlet.admin("door", open=True, password="sesame")
    assert (ask("192.0.2.23"), ask("192.0.2.23", **bearing("sesame"))) == ("password", 200)
    hamlet.admin("door", interviews=False, lines=False)
    assert (ask("192.0.2.24", **kind.own), ask("192.0.2.24", **bearing(TOKEN))) == ("switched_off", 200)
    assert refusal(kind, "say", text="Hello.", to=ADA) == "switched_off"
    hamlet.admin("door", lines=True)
    assert reply(kind, ADA, "Hello.")
