"""A player's bag, favours, attempts and ballot, by touch on a phone."""

from playwright.sync_api import expect

from tests.e2e.browser import PHONE, button, chromium, inspect, say, tab, visit, walk_in
from tests.support.processes import ROOT, TOKEN

__all__ = ["chromium", "visit"]

HOST = "Nora Quill"
STARTER = ROOT / "worlds/townsfolk_worlds/data/starter"


def test_a_player_is_brought_a_thing_gives_it_away_and_votes(townsfolk, model, visit):
    model.behave(talk_share=0)
    town = townsfolk.serve("--world", STARTER, "--start", "09:30", LLM_JUDGEMENT="estimate")
    page = visit(town.url, **PHONE)
    log = page.get_by_role("log")
    walk_in(page, "Ada")
    button(inspect(page, HOST), f"Talk to {HOST}").tap()
    button(page, "Ask Nora a favour…").tap()
    button(page, "Bring me one").tap()
    expect(log).to_contain_text("Here is your coffee.")

    inspector = inspect(page, HOST)
    card = inspector.locator(".card", has_text="bringing Ada a coffee")
    expect(card).to_contain_text("done")
    button(card, "Why?").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Agreed: bringing Ada a coffee")
    page.keyboard.press("Escape")
    button(inspector, "Close").tap()

    button(page, "Your bag").tap()
    expect(page.get_by_role("dialog")).to_contain_text("You have 20 pounds.")
    button(page, f"Give to {HOST}: coffee").tap()
    expect(log).to_contain_text("Thank you for the coffee.")
    say(page, "/do I juggle")
    expect(log).to_contain_text('Ada is trying something: "I juggle"')

    admin = visit(f"{town.url}/admin#token={TOKEN}")
    admin.get_by_label("Question", exact=True).fill("Open on Sundays?")
    admin.get_by_label("Options, with commas between").fill("yes, no")
    admin.get_by_label("Opens at; empty for soon").fill("10:30")
    button(admin, "Call it").click()
    tab(page, "Events")
    poll = page.locator(".poll")
    expect(poll).to_contain_text("called")
    town.admin("clock", until="10:31")
    button(poll, "Vote for yes").tap()
    expect(poll.locator("li", has_text="yes").locator("b")).to_have_text("1")
