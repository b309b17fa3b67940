"""What a person has typed is theirs until the server has taken it, and a talk can be told again."""

import re

from playwright.sync_api import expect

from tests.e2e.browser import (
    PHONE,
    button,
    chromium,
    hamlet,
    inspect,
    lines_of,
    say,
    served,
    tab,
    talk_to,
    visit,
    wait_for_map,
    walk_in,
)
from tests.support.hamlet import ADA, BEN, SLEEPER
from tests.support.processes import TOKEN, eventually

__all__ = ["chromium", "hamlet", "served", "visit"]


def test_a_line_outlives_a_refusal_a_failure_a_dropped_line_and_a_reload(hamlet, visit):
    page, sockets = visit(hamlet.town.url), []
    page.route_web_socket("**/ws", lambda own: sockets.append((own, own.connect_to_server())))
    page.reload()
    box, log = page.get_by_label("What you say"), page.get_by_role("log")
    walk_in(page, "Wren")
    talk_to(page, ADA)

    hamlet.admin("player", name="Wren", action="mute")
    say(page, "Is that a marrow?")
    expect(page.get_by_role("alert")).to_contain_text("muted")
    expect(box).to_have_value("Is that a marrow?")
    hamlet.admin("player", name="Wren", action="unmute")

    hamlet.model.behave(mischief=["empty"])
    box.press("Enter")
    expect(lines_of(page, "Wren")).to_contain_text("Not answered.")
    expect(log.locator(".provisional")).to_have_count(0)
    hamlet.model.behave(mischief=[], hang=True)
    button(log, "Say it again").click()
    expect(log.locator(".provisional")).to_contain_text(re.compile(r"thinking\d+ sStop waiting"))
    assert hamlet.admin("health")["longest_wait"] > 1

    # The reply comes while the line is down.
    page.context.set_offline(True)
    page.route_web_socket("**/ws", lambda own: own.close() if down else own.connect_to_server())
    down = True
    for end in sockets[-1]:
        end.close()
    hamlet.model.behave(hang=False)
    hamlet.saved("SELECT 1 FROM events WHERE kind = 'line' AND who LIKE ?", f'["{ADA}"%Wren%')
    page.context.set_offline(False)
    down = False
    expect(lines_of(page, ADA)).to_have_count(1)

    box.fill("Half a thou")
    page.reload()
    expect(lines_of(page, "Wren")).to_have_count(2)
    expect(lines_of(page, ADA)).to_have_count(1)
    expect(box).to_have_value("Half a thou")


def test_a_line_goes_to_whom_it_calls_and_through_no_wall(hamlet, visit):
    page = visit(hamlet.town.url)
    walk_in(page, "Tess")
    talk_to(page, ADA)
    will = hamlet.player("Will", beside=ADA)
    will.send("approach", to=ADA)
    expect(page.get_by_label("What you say")).to_have_attribute("placeholder", re.compile("Will"))
    say(page, "What will you plant?")
    expect(lines_of(page, ADA)).to_have_count(1)
    button(page, "Say goodbye").click()
    say(page, "Hello Ben, how is the weeding?")
    expect(lines_of(page, BEN)).to_have_count(1)

    bed = hamlet.get(f"/api/residents/{SLEEPER}")["tile"]
    button(inspect(page, SLEEPER), f"Talk to {SLEEPER}").click()
    expect(page.get_by_role("alert")).to_contain_text(f"{SLEEPER} is asleep")
    button(page, "Dismiss").first.click()
    say(page, "Wake up!")
    expect(page.get_by_role("alert")).to_contain_text(f"{SLEEPER} is asleep")
    expect(page.get_by_label("What you say")).to_have_value("Wake up!")

    will.send("bye")
    will.walk(hamlet.maze, (bed[0], 0))
    will.send("say", text="A secret, said behind the house.")
    will.until(lambda: will.lines("Will"))
    hamlet.admin("announce", text="Noon.")
    expect(page.get_by_role("alert")).to_contain_text("Noon.")
    expect(lines_of(page, "Will")).to_have_count(0)


def test_an_interview_and_an_edit_keep_their_words(hamlet, visit):
    page = visit(hamlet.town.url)
    inspector = inspect(page, ADA)
    tab(inspector, "Interview")
    hamlet.model.behave(hang=True)
    inspector.get_by_label("Your question").fill("What do you grow?")
    button(inspector, "Ask").click()
    button(inspector, "Stop waiting").click()
    expect(inspector.get_by_label("Your question")).to_have_value("What do you grow?")
    button(inspector, "Ask").click()
    tab(inspector, "Day")
    hamlet.model.behave(hang=False)
    tab(inspector, "Interview")
    expect(inspector.get_by_role("log")).to_contain_text("What do you grow?")

    admin = visit(f"{hamlet.town.url}/admin#token={TOKEN}")
    form = admin.get_by_role("form", name="What occupies them these days")
    form.get_by_label("Currently").fill("Ada is after the prize for marrows.")
    for _ in range(2):
        button(form, "Save").click()
        expect(admin.get_by_role("status")).to_contain_text(f"What occupies {ADA} has changed")
    changes = hamlet.saved("SELECT text FROM events WHERE kind = 'currently'")
    assert set(changes) == {("Ada is after the prize for marrows.",)}
    expect(form.get_by_label("Currently")).to_have_value("Ada is after the prize for marrows.")


def test_on_a_phone_nothing_moves_under_a_finger_and_nothing_is_missing(hamlet, visit):
    phone = visit(hamlet.town.url, **PHONE)
    places = [button(phone, name).bounding_box() for name in ("Link to this moment", "Saved runs")]
    button(phone, "Hold this moment").tap()
    expect(button(phone, "Play")).to_be_visible()
    assert [button(phone, name).bounding_box() for name in ("Link to this moment", "Saved runs")] == places
    button(phone, "Live").tap()

    walk_in(phone, "Pia")
    talk_to(phone, ADA)
    box, send = phone.get_by_label("What you say"), button(phone, "Send")
    before = send.bounding_box()
    box.tap()
    phone.keyboard.type("Good day.")
    assert send.bounding_box() == before
    phone.touchscreen.tap(before["x"] + 10, before["y"] + 10)
    expect(lines_of(phone, ADA)).to_have_count(1)

    def is_clear_of_the_chat():
        person, chat = (phone.locator(one).first.bounding_box() for one in (".label.player:visible", ".chat"))
        return person["y"] + person["height"] < chat["y"]

    eventually(is_clear_of_the_chat, "the camera to keep the player in sight")
    button(phone, "Say goodbye").tap()

    phone.get_by_role("tab", name="Feed").tap()
    phone.get_by_label("Person").select_option(ADA)
    phone.get_by_role("tab", name="Feed").tap()
    phone.get_by_role("tab", name="Feed").tap()
    expect(phone.get_by_label("Person")).to_have_value(ADA)
    button(phone, "Read").first.tap()
    expect(phone).to_have_url(re.compile("talk="))
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    phone.reload()
    wait_for_map(phone)
    expect(phone.get_by_label("Person")).to_have_value(ADA)
