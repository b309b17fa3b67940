"""The live page, as someone who only watches sees it."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.e2e.browser import PHONE, button, chromium, inspect, label_of, tab, visit
from tests.support.processes import eventually

__all__ = ["chromium", "visit"]

BOXES = """() => [...document.querySelectorAll('.label')]
    .filter(label => label.style.visibility === 'visible').map(label => label.getBoundingClientRect())"""
BRIGHTNESS = """canvas => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, at) => at % 4 === 1 ? sum + value : sum, 0) / data.length * 4;
}"""


def overlap(a, b):
    return (
        a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    )


def test_a_visitor_sees_residents_walk_and_talk_and_can_read_a_mind(townsfolk, model, visit):
    model.behave(talk_share=1)
    town = townsfolk.serve("--start", "11:45")
    page = visit(town.url)
    expect(page.get_by_text("These 25 residents plan, talk and remember")).to_be_visible()
    expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").inner_text())

    button(page, "Whole town").click()
    expect(page.locator(".bubble").filter(visible=True).first).to_contain_text(",")
    eventually(lambda: len(page.evaluate(BOXES)) > 15, "most residents to be named")
    assert not any(overlap(a, b) for a, b in combinations(page.evaluate(BOXES), 2))
    assert page.locator(".tag img").first.evaluate("picture => picture.decode().then(() => true)")

    town.admin("clock", paused=True)
    expect(page.get_by_text("Paused by the admin")).to_be_visible()
    tag = page.locator(".tag").filter(visible=True).first
    name = tag.get_attribute("data-person")
    label_of(page, name).click()
    inspector, resident = page.get_by_role("complementary", name=name), town.get(f"/api/residents/{name}")
    expect(inspector.locator(".present")).to_contain_text(resident["action"])
    expect(inspector.locator(".agenda > .current")).to_have_count(1)
    tab(inspector, "Memories")
    expect(inspector).to_contain_text(resident["memories"][0]["text"])
    tab(inspector, "Profile")
    expect(inspector).to_contain_text(resident["background"])

    button(page, "Follow with the camera").click()
    before = label_of(page, name).bounding_box()["x"]
    page.mouse.move(700, 150)
    page.mouse.down()
    page.mouse.move(600, 150, steps=4)
    page.mouse.up()
    eventually(lambda: label_of(page, name).bounding_box()["x"] != before, "the map to pan")


def test_the_page_says_why_the_town_is_still_and_reconnects_by_itself(townsfolk, model, visit):
    model.behave(status=500)
    town = townsfolk.serve("--start", "03:00", ready=False)
    page = visit(town.url)
    expect(page.get_by_text("Residents cannot think")).to_be_visible()
    expect(inspect(page, "Isabella Rodriguez").locator(".present")).to_contain_text("Asleep")
    night = page.locator(".map canvas").evaluate(BRIGHTNESS)

    town.stop()
    expect(page.get_by_text("Connection lost. Reconnecting")).to_be_visible()
    model.behave(status=200)
    town.start()
    expect(page.get_by_text("Connection lost. Reconnecting")).to_be_hidden()
    expect(page.get_by_text("Residents cannot think")).to_be_hidden()
    town.admin("clock", until="07:00")
    eventually(lambda: page.locator(".map canvas").evaluate(BRIGHTNESS) > 1.5 * night, "the dawn")


def test_it_works_on_a_phone_in_chinese_and_on_a_desk_by_keyboard(townsfolk, visit):
    town = townsfolk.serve("--start", "09:00")
    phone = visit(town.url, locale="zh-CN", reduced_motion="reduce", **PHONE)
    phone.get_by_role("tab", name="居民").tap()
    button(phone, re.compile("^Adam Smith")).tap()
    expect(phone.get_by_role("heading", name="日程")).to_be_visible()
    expect(phone.locator(".agenda > .current")).to_be_in_viewport()
    expect(label_of(phone, "Adam Smith")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    button(phone, "EN").tap()
    expect(phone.get_by_role("heading", name="Agenda")).to_be_visible()
    phone.close()

    desk = visit(town.url)
    search = desk.get_by_label("Search people")
    for _ in range(40):
        desk.keyboard.press("Tab")
        if search.evaluate("field => field === document.activeElement"):
            break
    desk.keyboard.type("Klaus Mueller")
    desk.keyboard.press("Tab")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("heading", name="Klaus Mueller")).to_be_visible()
    desk.keyboard.press("Escape")
    expect(desk.get_by_role("heading", name="Klaus Mueller")).to_be_hidden()
