"""A private town, as its owner, a pupil with two devices and a moderator meet it."""

import re

from playwright.sync_api import expect

from tests.e2e.browser import PHONE, button, chromium, say, tab, visit, wait_for_map, walk_in  # noqa: F401
from tests.support.hamlet import ADA, MODERATOR, Hamlet, bearing, reply
from tests.support.processes import TOKEN, eventually


def test_a_private_town_is_entered_played_read_and_moderated_in_the_page(townsfolk, model, visit):  # noqa: F811
    hamlet = Hamlet(townsfolk, model, TOWNSFOLK_MODERATOR_TOKEN=MODERATOR)
    url, gossip = hamlet.town.url, hamlet.player("Gil", beside=ADA)
    gossip.socket.close()
    admin = visit(f"{url}/admin#token={TOKEN}")
    door = admin.get_by_role("form", name="Join password")
    door.get_by_role("textbox").fill("芝麻 & co")
    button(door, "Set").click()
    invitation = admin.get_by_role("textbox", name="Invitation link").input_value()
    admin.get_by_label("Private: show nothing").click()
    button(admin, "Turn on the safe set for strangers").click()
    seats = admin.get_by_role("form", name="Seats for one address")
    expect(seats.get_by_role("spinbutton")).to_have_value("4")
    seats.get_by_role("spinbutton").fill("30")
    button(seats, "Set").click()
    eventually(lambda: hamlet.admin("health")["door"]["seats_per_address"] == 30)

    pupil = visit(invitation)
    assert "password" not in pupil.url
    walk_in(pupil, "Robin")
    say(pupil, "Ring me on 555-0142")
    expect(pupil.get_by_role("alert")).to_contain_text("no phone numbers")
    button(pupil, "Help").click()
    button(pupil, re.compile("^Your player")).click()
    button(pupil, "Get a link and a code").click()
    code = pupil.locator(".code").inner_text()
    hamlet.admin("player", name="Robin", action="kick")
    pupil.close()
    gil = hamlet.player("Gil", key=gossip.key, additional_headers=bearing(TOKEN))
    reply(gil, ADA, "I hear that Robin keeps a tortoise.")
    hamlet.saved("SELECT 1 FROM events WHERE text LIKE '%tortoise%'")

    phone = visit(f"{url}/admin", **PHONE)
    phone.goto(url)
    for password in ("wrong", "芝麻 & co"):
        phone.get_by_label("Password").fill(password)
        button(phone, "Come in").click()
        if password == "wrong":
            expect(phone.get_by_role("alert")).to_contain_text("not this town's password")
    wait_for_map(phone)
    tab(phone, "Feed")
    phone.get_by_role("searchbox", name="Search the feed").fill("TORTOISE")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("list", name="Feed").get_by_role("listitem").last).to_contain_text("Robin keeps")
    tab(phone, "Chronicle")
    button(phone.get_by_role("list", name="Chronicle"), re.compile("keeps a tortoise")).click()
    expect(phone.get_by_role("banner")).to_contain_text("The past")
    phone.goto(f"{url}/#move={code}")
    expect(phone.get_by_role("list", name="Who spoke of you")).to_contain_text("keeps a tortoise")
    phone.keyboard.press("Escape")
    button(phone, "Help").click()
    button(phone, re.compile("^Your player")).click()
    button(phone, "Erase me…").click()
    button(phone, "Erase for good").click()
    expect(phone.get_by_role("dialog", name="Erase me")).to_contain_text("Erased:")
    phone.close()

    moderator = visit(f"{url}/admin#token={MODERATOR}")
    button(moderator.get_by_role("listitem").filter(has_text="Gil"), "Erase…").click()
    expect(moderator.get_by_role("list", name="Lines and memories")).to_contain_text("keeps a tortoise")
    expect(moderator.get_by_role("heading", name="Screening")).to_have_count(0)
    button(moderator, "Erase for good").click()
    button(moderator, "OK").click()
    expect(moderator.get_by_text("Nobody has walked in yet.")).to_be_visible()
