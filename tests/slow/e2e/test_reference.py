"""The rule reference, in a real browser."""

from playwright.sync_api import expect


def test_a_rings_orders_lead_to_that_rings_pages(visit, server):
    page = visit(f"{server.page}/rules/#sccs")
    article = page.get_by_role("article")
    article.get_by_role("link", name="block", exact=True).first.click()
    expect(article).to_contain_text("Under SCCS")
    expect(article).not_to_contain_text("Hard Block")
    for ring in ("sccs", "solar blades", "mystic earth"):
        page.goto(f"{server.page}/rules/#{ring}")
        expect(article.get_by_role("heading", level=1)).to_have_text(ring, ignore_case=True)
        orders = article.get_by_role("table").last.get_by_role("link")
        links = {one.get_attribute("href").partition("%2F")[0] for one in orders.all()}
        assert links == {"#" + ring.replace(" ", "-")}
