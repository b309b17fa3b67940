"""Following a story through a recorded morning, while its town goes on."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import button, chromium, inspect, label_of, tab, visit, wait_for_map
from tests.support.processes import Townsfolk, eventually
from townsfolk_worlds.calendar import clock_time

__all__ = ["chromium", "visit"]

HOST = "Isabella Rodriguez"


@pytest.fixture(scope="module")
def command(tmp_path_factory, shared_model):
    shared_model.reset()
    townsfolk = Townsfolk(tmp_path_factory.mktemp("home"), shared_model.env)
    common = ("--redis", "none", "--seed", 1)
    townsfolk.run("simulate", "--run", "morning", "--start", "08:00", "--hours", 2, *common)
    townsfolk.run("simulate", "--run", "night", "--start", "02:00", "--steps", 60, *common)
    yield townsfolk
    townsfolk.close()


@pytest.fixture(scope="module")
def town(command):
    served = command.serve("--run", "morning")
    # Slow, so that what the page lists holds still while it is read.
    served.admin("clock", speed=0.1)
    return served


def dialog(page, name):
    return page.get_by_role("dialog", name=name)


def test_the_feed_leads_to_a_transcript_its_reasons_and_its_moment(town, visit):
    page = visit(town.url)
    tab(page, "Feed")
    page.get_by_label("Person").select_option(HOST)
    button(page, "Talks").click()
    talks = town.get("/api/talks", who=HOST)["talks"]
    rows = page.get_by_role("list", name="Feed").get_by_role("listitem")
    expect(rows.last).to_contain_text(talks[-1]["opening"])
    expect(rows.filter(has_not_text="Isabella")).to_have_count(0)

    button(rows.last, "Read").click()
    lines = town.get(f"/api/talks/{talks[-1]['talk']}")["lines"]
    said = dialog(page, "Conversation").get_by_role("listitem")
    expect(said).to_contain_text([line["text"] for line in lines])
    button(said.nth(1), "Why?").click()
    reasons, why = town.get(f"/api/why/{lines[1]['why']}"), dialog(page, "Why?")
    why.get_by_text("The prompt").last.click()
    expect(why.locator("pre").filter(visible=True).filter(has_text=lines[0]["text"])).not_to_have_count(0)
    expect(why).to_contain_text(reasons["memories"][0]["text"])
    page.keyboard.press("Escape")

    said.nth(1).get_by_title("Go to this moment").click()
    expect(page.get_by_role("timer")).to_have_text(clock_time(lines[1]["time"] + 3))
    expect(label_of(page, lines[1]["who"][0])).to_contain_text(lines[1]["text"])


def test_the_inspector_searches_a_mind_shows_evidence_and_takes_questions(town, visit):
    page = visit(town.url)
    inspector = inspect(page, HOST)
    sleep = inspector.locator(".agenda > .sleep").last
    sleep.hover()
    button(sleep, "Why?").click()
    expect(dialog(page, "Why?")).to_contain_text("Routine")
    page.keyboard.press("Escape")

    tab(inspector, "Memories")
    button(inspector, "Thoughts").click()
    button(inspector, "Evidence").first.click()
    expect(page.locator(".tree ul .memory").first).to_be_visible()
    page.keyboard.press("Escape")
    inspector.get_by_label("Search memories").fill("party decorations")
    page.keyboard.press("Enter")
    best = town.get(f"/api/residents/{HOST}/search", q="party decorations")["hits"][0]
    hit = inspector.get_by_role("listitem").filter(has=page.locator(".scores")).first
    expect(hit).to_contain_text(best["memory"]["text"])
    expect(hit.locator(".scores div")).to_contain_text(["recency", f"{best['relevance']:.2f}", "importance"])

    tab(inspector, "Interview")
    inspector.get_by_label("Your question").fill("Are you throwing a Valentine's Day party?")
    page.keyboard.press("Enter")
    expect(inspector.locator("blockquote")).to_contain_text(re.compile(r"\w+ \w+"))


def test_a_rumour_is_traced_over_time_and_its_party_lists_who_will_come(town, visit):
    page = visit(town.url)
    tab(page, "Rumours")
    page.get_by_label("Trace a rumour").fill("Valentine's Day party")
    page.keyboard.press("Enter")
    knowers = town.get("/api/rumour", q="Valentine's Day party")["knowers"]
    hearer = next(knower for knower in knowers if knower["teller"])
    heard = page.get_by_role("list", name="Who has heard")
    expect(heard).to_contain_text(f"heard from {hearer['teller']}")
    page.get_by_label("Timeline").press("Home")
    at_first = sum(knower["time"] <= 8 * 3600 for knower in knowers)
    expect(page.get_by_text(f"{at_first} of 25 have heard")).to_be_visible()
    assert at_first < len(knowers)
    button(page, "Live").click()
    button(page, "Whole town").click()
    expect(page.locator(".label.knows").filter(visible=True).first).to_be_visible()

    button(page, "Who knows whom").click()
    button(dialog(page, "Who knows whom"), re.compile(f"^{hearer['name']} knows")).click()
    expect(page.get_by_role("heading", name=hearer["name"])).to_be_visible()

    tab(page, "Events")
    party = town.get("/api/occasions")["coming"][0]
    expect(page.locator(".occasion").first).to_contain_text(party["guests"][-1]["name"])


def test_a_rumour_about_the_wrong_person_offers_the_near_match(town, visit):
    page = visit(town.url)
    tab(page, "Rumours")
    page.get_by_label("Trace a rumour").fill("Maria's party")
    page.keyboard.press("Enter")
    expect(page.get_by_text("0 of 25 have heard", exact=True)).to_be_visible()
    page.get_by_role("list", name="Near matches").get_by_role("button").first.click()
    expect(page.get_by_label("Trace a rumour")).to_have_value(re.compile("^Isabella"))
    expect(page.get_by_role("list", name="Who has heard")).to_contain_text("believes it")


def test_a_link_opens_a_mind_as_it_was_and_the_timeline_plays_back_to_the_present(town, visit):
    early = 8 * 3600 + 60
    page = visit(f"{town.url}/?resident={quote(HOST)}&at={early}")
    inspector = page.get_by_role("complementary", name=HOST)
    then, now = (town.get(f"/api/residents/{HOST}", **at)["memory_count"] for at in ({"at": early}, {}))
    tab(inspector, "Memories")
    expect(page.get_by_role("timer")).to_have_text("08:01")
    expect(inspector.get_by_placeholder(f"Search {then} memories")).to_be_visible()
    assert then < now

    tick = town.get("/api/status")["tick"]
    page.get_by_label("Timeline").press("PageUp")
    expect(page.get_by_role("timer")).to_have_text("09:01")
    eventually(lambda: town.get("/api/status")["tick"] > tick, "the town to go on")
    button(page, "Link to this moment").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(f"Isabella.*at={early + 3600}"))
    page.keyboard.press("Escape")

    mark = page.locator(".track .mark").first
    moment = mark.get_attribute("title")[:5]
    mark.click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(f"^{moment[:3]}"))
    page.get_by_label("Replay speed").select_option("3600")
    expect(button(page, "Live")).to_have_attribute("aria-pressed", "true")

    button(page, "Saved runs").click()
    button(dialog(page, "Saved runs"), re.compile("^night")).click()
    expect(page.get_by_role("timer")).to_have_text("02:00")
    wait_for_map(page)
    expect(inspect(page, HOST).locator(".present")).to_contain_text("Asleep")
    button(page, "Live").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile("^10:"))
