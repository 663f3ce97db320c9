import csv
import io

from playwright.sync_api import expect

from tests.web.helpers import Site

PHONE = {"viewport": {"width": 375, "height": 700}, "service_workers": "block"}
QUESTION = "I play Smash on their Stitch - New Dog. What happens?"


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).last.click()


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)


def test_from_question_to_saved_ruling_to_upgraded_warning_to_export(app, browser):
    with Site(app) as site, browser.new_context(**PHONE) as one, browser.new_context(**PHONE) as another:
        head, floor, addresses = one.new_page(), another.new_page(), []
        another.on("request", lambda request: addresses.append(request.url + str(request.headers.get("referer"))))
        head.goto(f"{site.url}/events")
        fill(head, name="Winter Cup")
        tap(head, "Open the event")
        expect(head.locator("svg.qr")).to_be_visible()
        link = head.locator("#link").input_value()
        floor.goto(link)
        expect(floor.get_by_role("heading", name="Winter Cup")).to_be_visible(timeout=30_000)

        floor.goto(site.url)
        fill(floor, q=QUESTION)
        floor.locator("[name=q]").press("Enter")
        tap(floor, "Save to event")
        fill(floor, round="2", table="14", player="Sam Reyes", note="=1+1")
        tap(floor, "Save")
        expect(floor.locator(".as-given", has_text="banished").first).to_be_visible()

        for page, said in (
            (floor, "Warning"),
            (head, "The next becomes a Game Loss"),
            (floor, "upgraded to a Game Loss"),
        ):
            page.goto(f"{site.url}/corrections")
            fill(page, what="opponent drew two cards")
            tap(page, "Find")
            tap(page, "Save to event")
            fill(page, player="Sam Reyes")
            tap(page, "Save")
            expect(page.locator("h1, .notice").filter(has_text=said)).to_be_visible()

        tap(head, "Go to the log")
        with head.expect_download() as download:
            tap(head, "Export CSV")
        rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))

    assert [row["action"] for row in rows] == ["", "Warning", "Warning", "Game Loss"]
    assert (rows[0]["question"], rows[0]["table"], rows[0]["note"]) == (QUESTION, "14", "'=1+1")
    assert addresses
    assert not any(link.partition("#")[2] in address for address in addresses)
