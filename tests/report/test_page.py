"""The page as a reader meets it, by mouse and by keyboard, on a desktop and on a phone."""

import base64
import re
import shutil

import polars as pl
import pytest

from tests.checkout import REPOSITORY, STUDIES
from tests.report.pages import browser

pytestmark = pytest.mark.slow
DESKTOP, PHONE = 1280, 390
RATE = "overinference.rate.smollm2-135m"
OPEN = "dialog[open]"


@pytest.fixture
def page(smoke, tmp_path):
    """Sent alone, without its folder."""
    return shutil.copy(smoke / "reports/smoke/index.html", tmp_path / "sent.html")


def choose(tab, target, by):
    if by == "mouse":
        target.click()
    else:
        target.focus()
        tab.keyboard.press("Enter")


def shown_id(tab):
    return tab.locator(f"{OPEN} > div > p > code").first.inner_text()


def wait_for_the_page(tab):
    tab.locator(OPEN).wait_for(state="detached")
    tab.wait_for_function("!location.hash.includes('.')")


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_the_panel_keeps_your_place_and_the_address_follows_it(page, width, by):
    with browser(page, width) as tab:
        choose(tab, tab.locator("nav .contents a").nth(1), by)
        heading = tab.url
        number = tab.locator("#table-reversal-scorecard .claim > p a.number").first
        number.scroll_into_view_if_needed()
        name, place = number.get_attribute("title"), tab.evaluate("scrollY")
        choose(tab, number, by)
        assert shown_id(tab) == name and tab.url.endswith(f"#{name}")
        if by == "mouse":
            for corner in ((width / 2, 400), (2, 2)):
                tab.mouse.move(*corner)
                tab.mouse.wheel(0, 5000)
        else:
            for key in ("End", "PageDown", "PageDown"):
                tab.keyboard.press(key)
        tab.wait_for_function("document.querySelector('dialog').scrollTop > 0")
        check = tab.locator(f"{OPEN} .checks a.number").first
        other = check.get_attribute("title")
        choose(tab, check, by)
        tab.locator(f"{OPEN} > div > p > code").get_by_text(other, exact=True).wait_for()
        assert other != name and tab.url.endswith(f"#{other}")
        if by == "mouse":
            tab.get_by_role("button", name="Close", exact=True).click()
        else:
            tab.keyboard.press("Escape")
        wait_for_the_page(tab)
        tab.wait_for_function("place => Math.abs(scrollY - place) <= 1", arg=place)
        assert tab.evaluate("document.activeElement.title") == name
        choose(tab, number, by)
        assert shown_id(tab) == name
        tab.go_back()
        wait_for_the_page(tab)
        tab.wait_for_function("place => Math.abs(scrollY - place) <= 1", arg=place)
        assert tab.url == heading


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_a_copied_link_opens_its_number_and_an_unknown_id_says_so(page, width):
    with browser(page, width, f"#{RATE}") as tab:
        assert shown_id(tab) == RATE
        tab.keyboard.press("Escape")
        wait_for_the_page(tab)
        assert tab.url.endswith("sent.html")
        tab.evaluate("location.hash = 'overinference.rate.smollm2-135'")
        assert tab.locator(f"{OPEN} h2").inner_text() == "No such number"
        assert RATE in tab.locator(f"{OPEN} li").all_inner_texts()


@pytest.mark.parametrize(("width", "by"), [(DESKTOP, "mouse"), (PHONE, "keyboard")])
def test_search_finds_a_claim_a_folded_table_and_an_id_that_is_not_on_the_page(smoke, page, width, by):
    names = pl.read_csv(smoke / "reports/smoke/estimates.csv", infer_schema_length=0)["id"]
    absent = next(name for name in names if f'"#{name}"' not in page.read_text())
    with browser(page, width) as tab:

        def find(words):
            tab.locator("#search").fill(words)
            choose(tab, tab.locator("#results a").first, by)

        tab.locator("#verdicts").select_option("supported")
        assert tab.locator("main .claim:visible").count() == 0
        find("Symmetric logic FORWARD work")
        tab.locator(".claim:target:visible").wait_for()
        assert "Inverse and symmetric" in tab.locator(".claim:target").inner_text()
        find("example of each task")
        tab.locator("#table-reversal-tasks:visible").wait_for()
        assert 0 <= tab.locator("#table-reversal-tasks").bounding_box()["y"] < 800
        assert 0 <= tab.locator("nav .contents").bounding_box()["y"] < 200
        find(absent)
        assert shown_id(tab) == absent


def test_on_a_phone_nothing_is_cut_and_a_figure_can_be_enlarged_until_it_can_be_read(page):
    with browser(page, PHONE) as tab:
        tab.evaluate("document.querySelectorAll('main details').forEach(fold => fold.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE
        edges = tab.evaluate("[...document.querySelectorAll('.badge')].map(one => one.getBoundingClientRect().right)")
        assert len(edges) > 40 and max(edges) <= PHONE
        assert tab.evaluate("Math.max(...[...document.images].map(one => one.getBoundingClientRect().right))") <= PHONE
        tab.evaluate("document.querySelectorAll('.enlarge').forEach(label => label.click())")
        images = tab.evaluate("[...document.images].map(one => [one.src, one.naturalWidth, one.width])")
    assert len(images) > 12
    for source, natural, drawn in images:
        drawing = base64.b64decode(source.partition(",")[2]).decode()
        smallest_points = min(map(float, re.findall(r"font(?:-size)?: (?:\d+ )?([\d.]+)px", drawing)))
        assert natural > 0 and smallest_points * 4 / 3 * drawn / natural >= 10


def test_only_links_and_controls_are_tab_stops_and_each_study_opens_the_page_with_links_to_its_own_claims(page):
    with browser(page) as tab:
        assert tab.locator("[tabindex], [role=button]").count() == 0
        assert tab.locator(".summary:has(h3):has(.tally)").count() == len(STUDIES)
        for link in tab.locator(".summary .tally a").all():
            caption = tab.locator(f"{link.get_attribute('href')} .caption").inner_text()
            assert ("own claims" in caption) == ("own claims" in link.inner_text())
        assert "four published papers" in tab.locator("main").inner_text()[:400]


def test_the_published_reports_first_screen_holds_every_answer():
    with browser(REPOSITORY / "reports/cpu/index.html") as tab:
        boxes = [summary.bounding_box() for summary in tab.locator(".summary").all()]
        assert len(boxes) == len(STUDIES) and max(box["y"] + box["height"] for box in boxes) <= 800


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("preference.overall_lead.polis.epipersona-a.judge-synthesizeme", r"\[withheld.*method\s+epipersona-a"),
        ("preference.overall_gain.polis.epipersona", r"what the user chose\s+\[withheld"),
        ("preference.overall_gain.synthetic.epipersona", r"what the user chose\s+\w"),
        ("reversal.rule_last_layer.250.failed", r"text\s+\w.*right answer\s+\w"),
        ("overinference.grounded.granite-3.3-2b", r"model\s+granite-3.3-2b.*judged\s+grounded"),
    ],
)
def test_a_published_numbers_example_is_of_that_number_and_says_what_is_withheld(name, expected):
    with browser(REPOSITORY / "reports/cpu/index.html", fragment=f"#{name}") as tab:
        example = tab.locator("dialog[open] h3:text-matches('^One ') + p + dl").inner_text()
        assert re.search(expected, example, re.DOTALL) and "(nothing)" not in example


def test_the_filter_leaves_no_empty_heading_and_still_holds_after_back(page, tmp_path):
    (tmp_path / "other.html").write_text("<link rel='icon' href='data:,'>")
    with browser(page) as tab:
        tab.locator("#verdicts").select_option("supported")
        assert tab.locator(".scorecard h3:visible").count() == 0
        tab.goto((tmp_path / "other.html").as_uri())
        tab.go_back()
        tab.wait_for_function("verdicts.value === 'supported' && !document.querySelector('.claim:not([hidden])')")
