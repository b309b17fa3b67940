"""Players and the admin, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.e2e.browser import (
    LAN_NAME,
    answering,
    button,
    chromium,
    inspect,
    label_of,
    lines_of,
    say,
    visit,
    walk_in,
)
from tests.support.processes import TOKEN, eventually
from tests.support.visitor import Visitor

__all__ = ["chromium", "visit"]

HOST = "Isabella Rodriguez"
SMALL = {"viewport": {"width": 900, "height": 600}}
"""Several pages are drawn at once, in software."""


def test_two_players_and_an_admin_share_a_town_over_plain_http(townsfolk, model, visit):
    model.behave(talk_share=0, writing=25)
    town = townsfolk.serve("--start", "09:30", TOWNSFOLK_HOSTS=LAN_NAME)
    url = f"http://{LAN_NAME}:{town.port}"
    ada, bo = visit(url, **SMALL), visit(url, **SMALL)
    assert not ada.evaluate("isSecureContext")
    walk_in(ada, "Ada")
    walk_in(bo, "ada")
    expect(bo.get_by_role("alert")).to_contain_text("Another player is called Ada")
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Enter the town").click()
    expect(label_of(ada, "Bo")).to_be_visible()
    expect(label_of(bo, "Ada")).to_be_visible()
    expect(ada.get_by_text("Slowed while a player is in town")).to_be_visible()

    for page in (ada, bo):
        button(inspect(page, HOST), f"Talk to {HOST}").click()
    for page in (ada, bo):
        expect(button(page, "Say goodbye")).to_be_visible()
    markup = "<b>Good</b> morning! <img src=x onerror=alert(1)>"
    say(ada, markup)
    expect(lines_of(bo, "Ada")).to_contain_text(markup)
    expect(lines_of(ada, HOST).first).to_be_visible()
    replies = lines_of(bo, HOST).count()
    model.behave(hang=True)
    say(bo, "What is good today?")
    expect(bo.get_by_role("log").locator(".provisional")).to_contain_text(HOST)
    model.behave(hang=False)
    expect(lines_of(bo, HOST).nth(replies)).to_be_visible()
    expect(lines_of(ada, "Bo")).to_contain_text("What is good today?")

    ada.reload()
    expect(button(ada, "Leave")).to_be_visible()
    say(ada, "I am back.")
    expect(lines_of(bo, "Ada").last).to_contain_text("I am back.")
    assert town.get("/api/status")["players"] == 2

    admin = visit(f"{url}/admin#token={TOKEN}")
    button(admin, "Pause").click()
    assert TOKEN not in admin.url
    for page in (ada, bo):
        expect(page.get_by_text("Paused by the admin")).to_be_visible()
    slower = admin.get_by_role("form", name="Speed while someone plays")
    slower.get_by_label("Other speed").fill("0.5")
    button(slower, "Set").click()
    button(admin, "Resume").click()
    for page in (ada, bo):
        expect(page.locator(".speed")).to_have_text("0.5×")

    button(admin.get_by_role("listitem").filter(has_text=re.compile(r"^Bo")), "Kick").click()
    expect(bo.get_by_role("alert")).to_contain_text("The admin has sent you out of town.")
    expect(label_of(ada, "Bo")).to_have_count(0)


def test_keys_walk_but_typing_with_an_input_method_neither_walks_nor_sends(townsfolk, visit):
    town = townsfolk.serve("--start", "03:00")
    page = visit(town.url, **SMALL)
    walk_in(page, "小明")
    with Visitor(town) as witness:
        start = witness.until(lambda: witness.body("小明"))["tile"]
        expect(page.get_by_role("application")).to_be_focused()
        page.keyboard.press("KeyD")
        stepped = [start[0] + 1, start[1]]
        witness.until(lambda: witness.body("小明")["tile"] == stepped)

        page.keyboard.press("Enter")
        field = page.get_by_label("What you say")
        expect(field).to_be_focused()
        browser = page.context.new_cdp_session(page)

        def press_while_composing(key, code):
            for kind in ("keyDown", "keyUp"):
                event = {"type": kind, "key": key, "code": code, "windowsVirtualKeyCode": 229}
                browser.send("Input.dispatchKeyEvent", event | ({"text": "\r"} if key == "Enter" else {}))

        for typed in ("d", "da"):
            press_while_composing("Process", f"Key{typed[-1].upper()}")
            browser.send("Input.imeSetComposition", {"text": typed, "selectionStart": 1, "selectionEnd": 1})
        press_while_composing("Enter", "Enter")
        browser.send("Input.insertText", {"text": "大家好"})
        expect(field).to_have_value("大家好")
        page.keyboard.press("Enter")
        assert [line["text"] for line in witness.until(lambda: witness.lines("小明"))] == ["大家好"]
        assert witness.body("小明")["tile"] == stepped

    button(page, "Skip ahead").click()
    button(page, re.compile("^In an hour")).click()
    expect(page.get_by_role("timer")).to_have_text(re.compile("^04:"))

    town.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    town.start()
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    eventually(
        lambda: say(page, "Still here.") or lines_of(page, "小明").count() > 1, "a line after the restart"
    )


def test_the_admin_console_needs_its_token_and_steps_into_the_town(townsfolk, visit):
    town = townsfolk.serve("--start", "09:30")
    admin, watcher = visit(f"{town.url}/admin"), visit(town.url, **SMALL)
    admin.get_by_label("Admin token").fill("a guess")
    button(admin, "Open the console").click()
    expect(admin.get_by_role("alert")).to_contain_text("does not accept that token")
    admin.get_by_label("Admin token").fill(TOKEN)
    button(admin, "Open the console").click()
    expect(admin.get_by_role("row", name=re.compile("^plan"))).to_be_visible()

    admin.get_by_label("Announcement").fill("The bridge is closed.")
    button(admin, "Announce").click()
    expect(watcher.get_by_role("alert")).to_contain_text("The bridge is closed.")

    admin.get_by_label("Resident", exact=True).select_option(HOST)
    admin.get_by_label("Thought", exact=True).fill("You have lost a green umbrella.")
    button(admin, "Whisper").click()
    eventually(lambda: "umbrella" in str(town.get(f"/api/residents/{HOST}")["memories"]), "the whisper")

    admin.get_by_label("A resident's file").fill("name: Nora Quill\nhome: Nowhere House")
    button(admin, "Add").click()
    expect(admin.get_by_role("status")).to_contain_text("Nowhere House")
    admin.get_by_label("A resident's file").fill("name: Nora Quill\nhome: Moreno family's house")
    button(admin, "Add").click()
    inspector = inspect(watcher, "Nora Quill")
    expect(inspector.get_by_role("heading", name="Agenda")).to_be_visible()

    admin.get_by_label("Hide residents' minds").click()
    expect(inspector).to_contain_text("The admin has hidden the residents' minds.")
    admin.get_by_label("Who leaves").select_option("Nora Quill")
    answering(admin, yes=True)
    button(admin, "Send away").click()
    eventually(lambda: len(town.get("/api/residents")) == 25, "Nora to leave")


def test_a_player_sees_what_was_agreed_and_keeps_a_journal(townsfolk, model, visit):
    model.behave(talk_share=0)
    town = townsfolk.serve("--start", "09:30")
    page = visit(town.url, **SMALL)
    walk_in(page, "Ada")
    button(inspect(page, HOST), f"Talk to {HOST}").click()
    expect(button(page, "Say goodbye")).to_be_visible()
    say(page, "Will you come to my picnic at Johnson Park today at 9 pm?")
    expect(lines_of(page, "Ada")).to_contain_text("Agreed: Johnson Park, 21:00")
    say(page, "Can we make it half an hour later?")
    expect(lines_of(page, "Ada").last).to_contain_text("Moved: Johnson Park, 21:30")
    lines_of(page, HOST).last.get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Moved: Johnson Park, 21:30")

    page.reload()
    button(page, "Your promises").click()
    journal = page.get_by_role("dialog")
    expect(journal.get_by_role("listitem")).to_have_text(re.compile(f"{HOST}.*picnic · Johnson Park · 21:30"))
    button(journal, "Skip ahead").click()
    eventually(lambda: town.get("/api/status")["reason"] != "players", "the skip to begin")
