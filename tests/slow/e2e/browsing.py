"""Using the web pages as a player does."""

import time

from playwright.sync_api import expect

from tests.support.live import CHECKOUT, PASSWORD, PATIENCE

AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP, PHONE = {"width": 1366, "height": 800}, {"width": 360, "height": 700}

expect.set_options(timeout=PATIENCE * 1000 / 4)


def imported(script):
    """In JavaScript, the promise of the very module that the page is running."""
    return f"import(new URL('{script}', document.querySelector('script').src))"


_FORGET_TAPS = imported("taps.js") + ".then(({forget}) => forget())"


def enter(page, *lines):
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def press(page, name, exact=False):
    """On purpose, and so never as the second half of a double tap."""
    button = page.get_by_role("button", name=name, exact=exact).first
    button.wait_for()
    page.evaluate(_FORGET_TAPS)
    button.click()


def double_tap(page, control, seconds=0.3):
    """By touch, or by mouse where there is none. The second half comes once the first is answered.

    The browser is told when each happened, so a slow machine makes no difference.
    """
    control.scroll_into_view_if_needed()
    box, driver = control.bounding_box(), page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate(_FORGET_TAPS)
    began = time.time()
    for when in (began, began + seconds):
        if page.evaluate("navigator.maxTouchPoints"):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": when}
                driver.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when}
                driver.send("Input.dispatchMouseEvent", click | point)
        settle(page)


def settle(page):
    """Until the game has answered all that has been sent."""
    page.evaluate(
        imported("asking.js") + ".then(({ask}) => new Promise(requestAnimationFrame)"
        ".then(() => ask('', {desk: 'story'})))"
    )


def sign_up(page, name, angel="Be the Kickboxer"):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    page.get_by_label("The same again").fill(PASSWORD)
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
