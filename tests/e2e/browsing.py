"""Using the web pages as a player does."""

from playwright.sync_api import expect

from tests.e2e.live import CHECKOUT, PASSWORD, PATIENCE

AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP, PHONE = {"width": 1366, "height": 800}, {"width": 360, "height": 700}

expect.set_options(timeout=PATIENCE * 1000 / 4)


def enter(page, *lines):
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def sign_up(page, name, angel="Be the Kickboxer"):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    press(page, angel)


def check_usable(page):
    """It fits the window, and axe-core finds nothing serious, if `npm ci` has installed that."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if AXE.exists():
        page.evaluate(f"() => {{ {AXE.read_text()} }}")
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        grave = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [
            (one["id"], [node["html"][:150] for node in one["nodes"][:3]]) for one in grave
        ] == []
