import re
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from resolver import Judge
from tests.resolver.invented import farewells
from tests.web.helpers import QUESTION, Site, link
from web import create_app, links

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
ASKED = f"/ask?q={quote(QUESTION)}"
KEPT_SOON = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => request.url);
}"""
both_widths = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def site(app):
    with Site(app) as site:
        yield site


@pytest.fixture
def visit(browser):
    """Opens a page in a fresh browser, and fails on any script error or breach of the security policy."""
    contexts, faults = [], []

    def visit(address, screen=PHONE, **options):
        contexts.append(browser.new_context(**screen, **{"service_workers": "block"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


@both_widths
def test_asking_then_opening_a_citation_a_card_and_another_line(site, visit, screen):
    page = visit(site.url, screen, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Your question").fill("My marshmallow pers")
    page.get_by_role("option", name="Marshmallow - Persistent Guardian").click()
    page.keyboard.insert_text("challenges their exerted Cheshire Cat - Not All There.")
    page.keyboard.press("Enter")
    expect(page.locator(".answer").first).to_contain_text("Marshmallow and Cheshire Cat are banished")

    page.get_by_role("link", name="1.8.1.4").first.click()
    expect(page.locator(".steps .opened")).to_contain_text("CR 1.8.1.4")

    page.locator(".answer").get_by_role("link", name="Cheshire Cat").click()
    expect(page.get_by_role("dialog")).to_contain_text("LOSE SOMETHING?")
    tap(page, "Close")

    expect(page.locator(".line:visible")).to_contain_text("from the discard into your hand")
    page.locator("label", has_text="You decline").click()
    expect(page.locator(".line:visible")).not_to_contain_text("from the discard into your hand")

    tap(page, "Copy ruling")
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert "[CR 1.8.1.4]" in page.evaluate("navigator.clipboard.readText()")


def test_an_option_is_big_enough_to_tap_and_asks_again(site, visit):
    page = visit(site.url + "/ask?q=7 cost hades on a ward character, legal?")
    options = page.get_by_role("list", name="Options").get_by_role("link")
    assert [each.bounding_box()["height"] >= 44 for each in options.all()] == [True, True]
    options.filter(has_text="Infernal Schemer").tap()
    expect(page.locator(".answer")).to_contain_text("No, Hades can't choose")


def test_names_are_completed_as_players_say_them(site, visit):
    page = visit(site.url)
    box = page.get_by_label("Your question")
    for before, typed, name in [
        ("can my ", "mim fox", "Madam Mim - Fox"),
        ("their ", "Smee", "Mr. Smee - Bumbling Mate"),
        ("i play ", "tinkerbell", "Tinker Bell - Giant Fairy"),
        ("", "mickey true", "Mickey Mouse - True Friend"),
        ("can i sing ", "ariel", "Ariel - Spectacular Singer"),
        ("I play ", "strength of a raging f", "Strength of a Raging Fire"),
    ]:
        box.fill(before + typed)
        page.get_by_role("option", name=name).click()
        expect(box).to_have_value(f"{before}{name} ")
    page.goto(site.url + "/pair")
    page.get_by_label("First card").fill("blue hades")
    expect(page.get_by_role("option").first).to_have_text("Hades - Infernal Schemer")


def test_names_are_still_completed_when_the_api_is_out_of_reach(site, visit):
    page = visit(site.url + "/pair")
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_label("First card").fill("mickey true")
    expect(page.get_by_role("option")).to_have_text(["Mickey Mouse - True Friend"])


def test_hovering_over_a_name_previews_the_card(site, visit):
    page = visit(site.url + ASKED, DESKTOP)
    page.locator(".answer").get_by_role("link", name="Cheshire Cat").hover()
    expect(page.get_by_role("dialog")).to_contain_text("LOSE SOMETHING?")
    page.mouse.move(5, 5)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_correcting_an_assumption_changes_the_ruling(site, visit):
    page = visit(site.url + ASKED)
    page.get_by_role("link", name=re.compile("Change: .* is dry")).click()
    page.get_by_role("checkbox", name="Drying").check()
    tap(page, "Save")
    expect(page.get_by_role("button", name=re.compile("Marshmallow.*drying"))).to_be_visible()
    page.get_by_role("link", name="Rule on it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ruling: not legal")


@both_widths
def test_building_playing_and_undoing_on_the_board(site, visit, screen):
    page = visit(site.url + "/board", screen)
    for player, name, zone in [
        ("You", "Stitch - New Dog", "In play"),
        ("You", "Smash", "Hand"),
        ("Opponent", "Te Ka Heartless", "In play"),
        ("Opponent", "Lantern", "In play"),
    ]:
        tap(page, f"Add a card: {player}")
        page.get_by_role("dialog").get_by_label("Card").fill(name)
        tap(page, zone)
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Lantern")).to_be_visible()
    tap(page, "Undo")
    expect(page.get_by_role("button", name="Lantern")).to_have_count(0)

    page.get_by_role("link", name="Play it").click()
    tap(page, "Smash")
    tap(page, "Play Smash")
    tap(page, "You choose Te Kā")
    expect(page.locator(".tile", has_text="Te Kā")).to_contain_text("3 damage")
    tap(page, "Undo")
    expect(page.get_by_role("region", name="A decision")).to_be_visible()
    expect(page.locator(".tile", has_text="Te Kā")).not_to_contain_text("damage")
    tap(page, "Undo")
    expect(page.locator(".hand")).to_contain_text("Smash")


@both_widths
def test_a_link_reopens_after_a_restart(home, visit, screen):
    with Site(create_app(Judge(home))) as first:
        page = visit(first.url + ASKED, screen)
        address = page.get_by_role("link", name="Link", exact=True).get_attribute("href")
        ruling = page.locator("main").inner_text()
    with Site(create_app(Judge(home)), first.port):
        assert visit(address, screen).locator("main").inner_text() == ruling


def test_rulings_and_the_board_work_without_scripts(site, visit):
    page = visit(site.url, java_script_enabled=False)
    page.get_by_label("Your question").fill(QUESTION)
    tap(page, "Ask")
    page.locator("label", has_text="You decline").click()
    assert "goes into your hand" not in page.locator(".line:visible").inner_text()
    page.goto(f"{site.url}/board/{link()}")
    tap(page, "Mickey Mouse")
    tap(page, "Quest with Mickey")
    expect(page.locator(".lore").last).to_have_text("14")


def test_the_contents_follow_the_reader_and_the_glossary_filters(site, visit):
    page = visit(site.url + "/rules/cr#8.8.3")
    expect(page.locator(".contents summary")).to_contain_text("8.8 Resist")
    page.goto(site.url + "/glossary")
    page.get_by_label("Filter the terms").fill("evas")
    expect(page.locator("dt:visible")).to_have_text(["Evasive keyword"])


@both_widths
def test_after_one_visit_it_works_with_no_server(app, visit, screen):
    with Site(app) as site:
        page = visit(site.url + ASKED, screen, service_workers="allow")
        address = page.get_by_role("link", name="Link", exact=True).get_attribute("href")
        assert any(site.url + ASKED in page.evaluate(KEPT_SOON) for _ in range(600))
        for private in ("/events/new", "/events/join#secret-key", "/api/v1/events"):
            page.goto(site.url + private)

    page.goto(address)
    page.get_by_role("link", name="1.8.1.4").first.click()
    expect(page.locator(".opened")).to_contain_text("CR 1.8.1.4")
    for path, expected in [
        ("/rules/cr", "Comprehensive Rules"),
        ("/glossary", "Evasive"),
        ("/guide", "Only a Singer can sing"),
        ("/cards/Te Kā - Heartless", "SEEK THE HEART"),
        ("/search?q=resist damage put moved", "CR 8.8.3"),
        ("/board", "My Marshmallow"),
    ]:
        page.goto(site.url + path)
        expect(page.locator("main")).to_contain_text(expected)
    kept = page.evaluate(KEPT_SOON)
    assert address in kept
    assert not [each for each in kept if "events" in each]


PAGES = [
    f"/ruling/{links.pack(farewells(10))}",
    "/",
    ASKED,
    "/ask?q=does ward stop a challenge",
    "/ask?q=does my guy die if it challenges maui hero to all [reading 1]",
    "/ask?q=can my frobnicated 2/2 quest",
    "/ask?q=what does elsa do",
    f"/ruling/{link({'play': 'Elsa - Spirit of Winter'})}",
    f"/board/{link()}/setup?about=Stitch - New Dog",
    f"/board/{link({'quest': 'c1'}, {'play': 'Smash'})}",
    "/board/new",
    "/ruling",
    "/cards?q=lilo",
    "/cards/Stitch - Rock Star",
    "/pair?first=Smash&second=Beast - Selfless Protector",
    "/rules/cr",
    "/rules/corrections",
    "/rules/changes",
    "/glossary",
    "/guide",
    "/search?q=bag",
    "/desk",
    "/ask?q=what is the penalty for drawing an extra card",
    "/deck",
    "/formats/quest",
    "/legality",
    "/corrections?what=2.1",
    "/rounds?players=24",
    "/events",
    "/events/new?infraction=2.3",
    "/offline",
    "/" + "nowhere" * 20,
]
# Long pages repeat themselves, and axe-core is slow on them.
SHORTEN = """document
    .querySelectorAll(":is(.rule, .panel, .contents li):nth-child(n+12), :is(.letter, .chapter) ~ * ~ *")
    .forEach((each) => each.remove())"""


@pytest.mark.parametrize(("screen", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "dark desktop"])
def test_no_page_scrolls_sideways_or_has_a_serious_accessibility_fault(site, visit, screen, scheme):
    page, axe, faults = visit(site.url, screen, color_scheme=scheme), Axe(), []
    for path in PAGES:
        page.goto(site.url + path)
        if page.evaluate("document.documentElement.scrollWidth") > screen["viewport"]["width"]:
            faults.append((path[:30], "scrolls sideways"))
        page.evaluate(SHORTEN)
        for found in axe.run(page).response["violations"]:
            if found["impact"] in ("serious", "critical"):
                faults.append((path[:30], found["id"], found["nodes"][0]["html"][:200]))
    assert faults == []
