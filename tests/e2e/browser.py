"""Fixtures for tests of the page, in a real Chromium. Import `chromium` and `visit` into a test's module."""

import os
import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.hamlet import served_hamlet
from tests.support.processes import PATIENCE, need
from townsfolk_server.net.pages import WEB

LAN_NAME = "town.test"
"""A name other than localhost, so that the page is not a secure context. The browser maps it to loopback."""
DESK = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}


@contextmanager
def launched(*flags):
    program = need("chromium", "chromium-browser", "google-chrome")
    if not (WEB / "index.html").is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm run build` in client_web first.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        # Without a GPU, plain software drawing is far faster than an emulated one.
        flags = (
            "--disable-gpu",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
            *flags,
        )
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


# No wider than a module: Playwright keeps an event loop running, which async tests cannot share.
@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens an address as a new visitor. The test fails if a page throws, or turns to another host."""
    contexts, faults = [], []

    def open_page(url, **options):
        contexts.append(chromium.new_context(**{"locale": "en-GB", **DESK, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        own = ("", urlsplit(url).netloc)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda asked: urlsplit(asked.url).netloc in own or faults.append(asked.url))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(url)
        if "/admin" not in url:
            wait_for_map(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def wait_for_map(page):
    expect(page.get_by_role("application")).to_have_attribute("aria-busy", "false")


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def tab(within, name):
    within.get_by_role("tab", name=name, exact=True).click()


def label_of(page, name):
    """Whatever the map shows of someone's name: a tag, a bubble, or in a crowd only their emoji."""
    return page.locator(f'.label[data-person="{name}"]').filter(visible=True)


def inspect(page, name):
    tab(page, "People")
    page.get_by_label("Search people").fill(name)
    page.locator(".people").get_by_role("button").filter(has=page.locator("b", has_text=name)).click()
    return page.get_by_role("complementary", name=name)


def walk_in(page, name):
    button(page, "Walk in").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Enter the town").click()


def say(page, text):
    page.get_by_label("What you say").fill(text)
    page.keyboard.press("Enter")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with served_hamlet(tmp_path_factory.mktemp("page")) as hamlet:
        yield hamlet


@pytest.fixture
def hamlet(served):
    """One for a module's tests to share. Import `served` with it, and ask for it before `visit`."""
    yield served
    served.tidy()


def talk_to(page, name):
    button(inspect(page, name), f"Talk to {name}").click()
    expect(button(page, "Say goodbye")).to_be_visible()


def lines_of(page, speaker):
    finished = page.get_by_role("log").locator("li:not(.provisional)")
    return finished.filter(has=page.locator("b", has_text=re.compile(f"^{speaker}$")))


def answering(page, yes):
    """Answers the page's next question, and gives a list that will hold it."""
    asked = []
    page.once(
        "dialog", lambda dialog: asked.append(dialog.message) or (dialog.accept if yes else dialog.dismiss)()
    )
    return asked
