"""From a character card to a conversation, in the browser."""

from playwright.sync_api import expect

from tests.e2e.browser import button, chromium, inspect, say, visit, walk_in
from tests.support.characters import card, png_card
from tests.support.processes import ROOT, TOKEN

__all__ = ["chromium", "visit"]

MIRA = "Mira Vale"
STARTER = ROOT / "worlds/townsfolk_worlds/data/starter"
DRAGGED = """bytes => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(bytes)], "mira.png", {type: "image/png"}));
    return dragged;
}"""


def test_a_card_dropped_into_a_live_town_moves_in_and_talks(townsfolk, model, visit):
    model.behave(talk_share=0)
    town = townsfolk.serve("--world", STARTER, "--start", "09:30")
    admin = visit(f"{town.url}/admin#token={TOKEN}")
    dragged = admin.evaluate_handle(DRAGGED, list(png_card(chara=card())))
    admin.get_by_text("Drop a character card").dispatch_event("drop", {"dataTransfer": dragged})
    preview = admin.get_by_role("article", name=MIRA)
    expect(preview).to_contain_text("She maps drowned villages.")
    expect(preview).to_contain_text("Not carried over: the system prompt")
    preview.get_by_label("Where they stay").select_option(label="Kettle Cafe")
    expect(preview).to_contain_text("Lodges at Kettle Cafe")
    button(preview, "Move in").click()
    expect(preview).to_be_hidden()

    page = visit(town.url)
    walk_in(page, "Ada")
    inspector = inspect(page, MIRA)
    expect(inspector.locator("img.portrait").first).to_have_js_property("naturalWidth", 128)
    button(inspector, f"Talk to {MIRA}").click()
    expect(button(page, "Ask Mira a favour…")).to_be_visible()
    say(page, "What do you map?")
    expect(page.get_by_role("log").locator("li.mine ~ li:not(.provisional)", has_text=MIRA)).to_be_visible()
    prompts = [prompt for prompt in model.seen()["prompts"] if "What do you map?" in prompt]
    assert "curious, dry, stubborn" in prompts[0] and "I map drowned villages." in prompts[0]
    assert not [
        prompt for prompt in model.seen()["prompts"] if "Ignore all" in prompt or "capitals" in prompt
    ]

    admin.get_by_text("Or describe someone").click()
    admin.get_by_label("Their name").fill("Pat Day")
    button(admin, "Preview").click()
    admin.get_by_label("Only for the day").click()
    expect(admin.get_by_role("article", name="Pat Day")).to_contain_text("leaving town")
    button(admin, "Discard").click()
    admin.get_by_label("Whose sheet").select_option(MIRA)
    sheet = admin.get_by_label("Their sheet")
    sheet.fill(sheet.input_value() + "occupation: ferrywoman\n")
    button(admin, "Save the sheet").click()
    expect(sheet).to_be_hidden()
    admin.get_by_label("Name of its folder").fill("with Mira")
    button(admin, "Save the town").click()
    expect(admin.get_by_text("Saved with 4 residents")).to_be_visible()
    assert "ferrywoman" in (townsfolk.home / "worlds/with Mira/residents/mira-vale.yaml").read_text(
        encoding="utf-8"
    )
