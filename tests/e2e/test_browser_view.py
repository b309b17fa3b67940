"""The address says what is on screen, nothing stale outlives it, and every screen is accessible."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import (
    DESK,
    PHONE,
    button,
    chromium,
    hamlet,
    inspect,
    label_of,
    say,
    served,
    tab,
    talk_to,
    visit,
    walk_in,
)
from tests.support.hamlet import ADA, BEN, reply
from tests.support.processes import ROOT, TOKEN, Townsfolk

__all__ = ["chromium", "hamlet", "served", "visit"]

AXE = ROOT / "client_web/node_modules/axe-core/axe.min.js"


def test_links_back_and_a_change_of_run_all_follow_the_address(hamlet, visit):
    other = Townsfolk(hamlet.path.parents[1], hamlet.model.env)
    other.run("simulate", "--run", "earlier", "--world", hamlet.folder, "--start", "03:00", "--hours", 0.1)
    for number in range(45):
        hamlet.admin("announce", text=f"Notice {number}.")
    page = visit(f"{hamlet.town.url}/?resident=ada&tab=memories")
    inspector = page.get_by_role("complementary", name=ADA)
    expect(page).to_have_url(re.compile(r"resident=Ada\+Hill&tab=memories"))
    expect(page.locator(".run")).to_have_text("hamlet")
    inspector.get_by_label("Search memories").fill("qzxv wmpft")
    button(inspector, "Search").click()
    expect(inspector).to_contain_text("Nothing close.")
    inspect(page, BEN)
    expect(page).to_have_url(re.compile("resident=Ben"))
    page.go_back()
    expect(inspector).to_be_visible()
    button(inspector, "Close").click()

    tab(page, "Feed")
    feed = page.get_by_role("list", name="Feed")
    button(page, "Older").click()
    feed.get_by_title("Go to this moment").first.click()
    expect(page).to_have_url(re.compile("at="))
    button(page, "Live").click()
    expect(feed).to_contain_text("Notice 44.")

    page.get_by_label("Person").select_option(BEN)
    expect(page).to_have_url(re.compile("panel=feed&who=Ben"))
    button(page, "Saved runs").click()
    button(page, re.compile("^earlier")).click()
    expect(page.locator(".run")).to_have_text("earlier")
    expect(page.get_by_label("Person")).to_have_value("")
    expect(page).to_have_url(re.compile(r"run=earlier&at=\d+&panel=feed$"))
    page.go_back()
    expect(page.locator(".run")).to_have_text("hamlet")
    expect(page.get_by_label("Person")).to_have_value(BEN)


def test_hiding_minds_clears_a_screen_that_is_paused_in_the_past(hamlet, visit):
    hamlet.admin("whisper", resident=BEN, text="You have hidden a silver spoon.")
    hamlet.settle()
    page = visit(f"{hamlet.town.url}/?resident=Ben&tab=memories")
    expect(page.locator(".inspector")).to_contain_text("silver spoon")
    button(page, "Hold this moment").click()
    tab(page, "Feed")
    expect(page.get_by_role("list", name="Feed")).to_contain_text("silver spoon")
    hamlet.admin("door", minds_hidden=True)
    expect(page.locator(".inspector")).to_contain_text("The admin has hidden")
    expect(page.get_by_text("silver spoon")).to_have_count(0)


def test_a_phone_names_who_has_heard_a_rumour_and_who_overheard(hamlet, visit):
    reply(hamlet.player("Gus", beside=ADA), ADA, "The old bridge collapsed in the night and two are hurt.")
    # What was overheard is stored at a mind's next thought.
    hamlet.admin("announce", text="Noon.")
    hamlet.settle()
    phone = visit(f"{hamlet.town.url}/?panel=ties&rumour=the+old+bridge+collapsed", **PHONE)
    heard = phone.get_by_role("list", name="Who has heard")
    expect(heard).to_contain_text(ADA)
    button(
        heard.get_by_role("listitem").filter(has_text=re.compile("Ben Moss|Cora Vane")).first, "Read"
    ).tap()
    expect(phone.get_by_role("dialog")).to_contain_text(re.compile("overheard by (Ben|Cora)"))
    button(phone.get_by_role("dialog"), "Close").tap()
    phone.get_by_role("tab", name="Rumours").tap()
    button(phone, "Whole town").tap()
    expect(phone.get_by_text("Arrows: who told whom")).to_be_visible()
    expect(label_of(phone, ADA).and_(phone.locator(".knows"))).to_be_visible()
    expect(phone.locator(".mark").and_(phone.get_by_label(re.compile(r"\d\d:\d\d \w")))).not_to_have_count(0)


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return {
        (fault["id"], node["html"][:120], node["failureSummary"][:200])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    }


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_axe_finds_nothing_serious_on_the_main_screens(hamlet, visit, size):
    page = visit(hamlet.town.url, reduced_motion="reduce", **size)
    faults = serious_faults(page)

    def check():
        expect(page.get_by_text("Waiting for the server")).to_have_count(0)
        faults.update(serious_faults(page))

    for name in ("Feed", "Rumours", "Events"):
        tab(page, name)
        check()
    inspector = inspect(page, ADA)
    for name in ("Day", "Memories", "Profile", "Interview"):
        tab(inspector, name)
        check()
    button(inspector, "Close").click()
    button(page, "Walk in").click()
    check()
    page.keyboard.press("Escape")
    walk_in(page, "Axel" if size is DESK else "Alexa")
    talk_to(page, ADA)
    say(page, "Good morning.")
    expect(page.get_by_role("log")).to_contain_text(ADA)
    check()
    for name in ("Your bag", "Skip ahead", "Help"):
        button(page, name).click()
        check()
        page.keyboard.press("Escape")
    page = visit(f"{hamlet.town.url}/admin#token={TOKEN}", **size)
    expect(page.get_by_role("heading", name="Health")).to_be_visible()
    check()
    assert not faults
