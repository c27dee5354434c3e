import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.slow.e2e.browsing import AXE, DESKTOP
from tests.support.live import Server, owner_password

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Started for the first time, in an empty folder."""
    server = Server(tmp_path_factory.mktemp("empty"))
    server.first_words = server.must("start", "--port", server.port)
    server.owner_password = owner_password(server.first_words)
    server.as_new = Server(tmp_path_factory.mktemp("as-new"))
    server.as_new.copy_database(server)
    yield server
    server.must("stop")
    assert server.errors() == []


@pytest.fixture
def spare(server, tmp_path):
    """Another game, not yet started. Its database is a copy, since making one takes a while."""
    spare = Server(tmp_path)
    spare.copy_database(server.as_new)
    yield spare
    spare.command("stop")


@pytest.fixture(scope="module")
def browser():
    if os.environ.get("REQUIRE_BROWSER"):
        assert CHROMIUM and AXE.exists()
    elif not CHROMIUM:
        pytest.skip("install Chromium to test the web pages")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new visitor. No page may log an error, or ask another host for anything."""
    errors, ours = [], (server.page, f"blob:{server.page}")
    with ExitStack() as stack:

        def visit(address=server.page, viewport=DESKTOP, **options):
            page = stack.enter_context(browser.new_context(viewport=viewport, **options)).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda note: note.type == "error" and errors.append(note.text))
            page.on("request", lambda one: one.url.startswith(ours) or errors.append(one.url))
            page.goto(address)
            return page

        yield visit
    assert errors == []


@pytest.fixture
def page(visit):
    page = visit()
    expect(page.get_by_role("log")).to_contain_text("create <name> <password>")
    return page
