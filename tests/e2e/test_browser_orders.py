"""An order shows that it is under way, is given once, keeps its selection, and says what came of it."""

import re

from playwright.sync_api import expect

from tests.e2e.browser import answering, button, chromium, hamlet, served, tab, visit, walk_in
from tests.support.hamlet import CORA, GARDEN
from tests.support.processes import TOKEN, eventually

__all__ = ["chromium", "hamlet", "served", "visit"]


def test_a_mistyped_token_brings_the_form_back_and_locks_nothing(hamlet, visit):
    admin = visit(f"{hamlet.town.url}/admin#token=%E0%A4%A")
    for token in ("abc…", "管理员"):
        admin.get_by_label("Admin token").fill(token)
        button(admin, "Open the console").click()
        expect(admin.get_by_role("alert")).to_contain_text("does not accept that token")
    admin.get_by_role("link", name="See the town").click()
    expect(admin.locator(".people")).to_contain_text(CORA)


def test_an_order_is_given_once_keeps_its_choice_and_says_what_it_did(hamlet, visit):
    admin, held = visit(f"{hamlet.town.url}/admin#token={TOKEN}"), []
    outcome = admin.get_by_role("status")
    admin.route("**/api/admin/announce", lambda route: held.append(route))
    admin.get_by_label("Announcement").fill("The well is dry.")
    button(admin, "Announce").dblclick()
    expect(outcome).to_contain_text("Waiting for the server")
    (only,) = held
    only.continue_()
    expect(outcome).to_have_text("Announcement: The well is dry.")

    admin.get_by_label("Object", exact=True).select_option(label="refrigerator")
    admin.get_by_label("New state").fill("on fire")
    button(admin, "Change").click()
    changed = admin.get_by_role("list", name="Changed objects")
    expect(changed).to_contain_text("refrigerator on fire")
    button(admin, "Change").click()
    expect(outcome).to_contain_text(re.compile("The refrigerator at Long House.* is as it should be"))
    expect(changed).to_be_empty()
    hamlet.admin("object", address=GARDEN, state="trampled")
    page = visit(hamlet.town.url)
    tab(page, "Feed")
    expect(page.locator(".feed li", has_text="trampled").locator("footer")).to_contain_text("Village Green")

    password = admin.get_by_role("form", name="Join password")
    hamlet.admin("door", password="marrow")
    password.get_by_label("Join password").fill("   ")
    button(password, "Set").click()
    assert "Spaces alone" in password.get_by_label("Join password").evaluate("box => box.validationMessage")
    spaces = {"json": {"password": "  "}, "headers": {"Authorization": f"Bearer {TOKEN}"}}
    assert hamlet.town.http.post("/api/admin/door", **spaces).status_code == 422
    assert hamlet.admin("health")["door"]["has_password"]


def test_someone_is_sent_away_after_a_question_and_can_come_back(hamlet, visit):
    admin = visit(f"{hamlet.town.url}/admin#token={TOKEN}")
    hamlet.admin("whisper", resident=CORA, text="You have buried a key.")
    hamlet.settle()
    admin.get_by_label("Who leaves").select_option(CORA)
    asked = answering(admin, yes=False)
    button(admin, "Send away").click()
    assert CORA in asked[0] and len(hamlet.get("/api/residents")) == 4
    answering(admin, yes=True)
    button(admin, "Send away").click()
    expect(admin.get_by_role("status")).to_contain_text(f"{CORA}: left town")

    page = visit(f"{hamlet.town.url}/?resident=cora")
    expect(page.locator(".inspector")).to_contain_text(f"{CORA} has left town.")
    expect(page.locator(".inspector .portrait")).to_have_count(0)

    # The Long House has three beds.
    hamlet.admin("add-resident", text="name: Ezra Pike\nhome: Long House")
    hamlet.admin("send-away", resident="Ezra")
    button(admin, f"Bring back {CORA}").click()
    expect(page.locator(".inspector h2")).to_have_text(CORA)
    hamlet.settle()
    memories = [m["text"] for m in hamlet.get(f"/api/residents/{CORA}")["memories"]]
    assert sum("buried a key" in text for text in memories) == 1 and len(set(memories[-3:])) == 3


def test_a_closed_door_lets_players_return_and_a_mute_follows_a_new_name(hamlet, visit):
    page = visit(hamlet.town.url)
    walk_in(page, "Rudy")
    expect(button(page, "Leave")).to_be_visible()
    hamlet.admin("player", name="Rudy", action="mute")
    button(page, "Leave").click()
    walk_in(page, "Otto")
    page.get_by_label("What you say").fill("It is me again.")
    button(page, "Send").click()
    expect(page.get_by_role("alert")).to_contain_text("muted")

    hamlet.admin("door", open=False)
    button(page, "Leave").click()
    walk_in(page, "Newt")
    expect(page.get_by_role("alert")).to_contain_text("closed")
    page.get_by_label("Your name").fill("Otto")
    button(page, "Enter the town").click()
    expect(button(page, "Leave")).to_be_visible()


def test_steps_add_up_and_a_skip_shows_its_end_can_be_stopped_and_keeps_a_pause(hamlet, visit):
    admin = visit(f"{hamlet.town.url}/admin#token={TOKEN}")

    def now():
        return hamlet.get("/api/status")["seconds"]

    began = hamlet.admin("clock", paused=True, watching_speed=600)["status"]["seconds"]
    button(admin, "Step 10 min").click(click_count=3)
    eventually(lambda: hamlet.get("/api/status")["paused"] and abs(now() - began - 1800) < 1, "three steps")

    ahead = admin.get_by_role("form", name="Run ahead to")
    ahead.get_by_label("Time").fill("09:00")
    asked = answering(admin, yes=True)
    button(ahead, "Run ahead").click()
    expect(admin.locator(".now")).to_contain_text("Skipping ahead to Tuesday 09:00")
    assert re.match(r"That is 2[34] game hours ahead", asked[0])
    hamlet.town.stop()
    hamlet.town.start()
    assert hamlet.get("/api/status")["reason"] == "skipping"
    button(admin, "Stop short of Tuesday 09:00").click()
    expect(button(admin, "Resume")).to_be_visible()
    assert now() < began + 23 * 3600

    hamlet.admin("clock", paused=False, watching_speed=0.01)
    expect(admin.locator(".now")).to_contain_text("0.01×")
    hamlet.town.wait_for_model()
    page = visit(hamlet.town.url)
    walk_in(page, "Skye")
    button(page, "Skip ahead").click()
    page.get_by_role("dialog").get_by_label("Time").fill(page.get_by_role("timer").inner_text()[:3] + "00")
    answering(page, yes=True)
    button(page, "Propose").click()
    button(page.locator(".notice", has_text="Skipping ahead to"), "Stop").click()
    eventually(lambda: hamlet.get("/api/status")["reason"] != "skipping", "the skip to stop")
