"""A made-up study whose names and replies are hostile, and some of whose text may not be passed on."""

import csv
import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import polars as pl
import pytest
from markdown_it import MarkdownIt
from matplotlib.font_manager import fontManager

from assay import Study
from assay.analysis.analysis import Analysis
from assay.analysis.scorecard import SCORECARD
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates
from assay.authoring import build_report, write_chapter
from assay.authoring.write_chapter import WriteChapter
from assay.pipeline.artifacts import Table
from assay.pipeline.errors import AssayError
from assay.pipeline.receipts import Job
from assay.pipeline.runner import run_job
from assay.report.chapter import chapter_files
from assay.report.figures import interval_figure
from assay.report.fonts import cover_every_letter
from assay.report.pieces import Marked, Quoted
from tests.report.pages import Page, browser, opened_rows, packed, program

HOSTILE = [
    "</script><script>console.error(1)</script><img src=x onerror=alert(1)>",
    "[a](http://127.0.0.1/) **b** | `c` www.d.test",
    r"\input{missing} $x^2_1$ 50% & #1 ~ {",
    "=1+1",
    "[2pt] @SUM(A1)",
]
SECRET = "the licensed words"
TEXTS = Table("Texts", {"text_id": pl.String, "text": pl.String})
REPLIES = Table(
    "Replies",
    dict.fromkeys(["reply_id", "text_id", "name", "reply"], pl.String) | {"score": pl.Float64},
    parents={"text_id": "texts"},
)
FOLDER = Path("reports/quick")
PAGES = {"page": FOLDER / "index.html", "markdown": FOLDER / "index.md", "metrics": FOLDER / "metrics.json"}


def run(settings=None, *, source=None, texts=None, replies=None):
    """The stage behind both kinds of job."""
    if texts:
        licence = settings["licence"]
        TEXTS.write(
            [
                {"text_id": f"person-{licence}{at}", "text": SECRET if licence == "closed" else HOSTILE[at]}
                for at in range(5)
            ],
            texts,
        )
        return
    rows = [
        {"reply_id": f"{row['text_id']}.{turn}", "text_id": row["text_id"], "reply": f"You said {row['text']}"}
        | {"name": row["text"] if row["text"] != SECRET else "closed", "score": turn - 2.5}
        for row in pl.read_parquet(source).to_dicts()
        for turn in range(3)
    ]
    REPLIES.write(rows, replies)


class Hostile(Study):
    def module_for(self, part, package):
        return f"{package}.{part}"


def write(section):
    names = [*HOSTILE, "closed"]
    section.paragraph("The first is {name}.", name=HOSTILE[1])
    section.table("scores", HOSTILE[0], [HOSTILE[3], "Score"], ([name, section["score", name]] for name in names))
    section.figure("scores", HOSTILE[1], interval_figure(names, {"": [section["score", name] for name in names]}, ""))
    section.passage(Quoted(HOSTILE[2]), [Marked(HOSTILE[0], HOSTILE[1], title='"><b>')])


def report(show_restricted=False, sql="FROM replies"):
    artifacts = []
    for licence in ("open", "closed"):
        texts, replies = (f"data/quick/odd/{licence}/{name}.parquet" for name in ("texts", "replies"))
        jobs = {
            "read": ({"licence": licence}, {}, {"texts": texts}),
            "reply": ({}, {"source": texts}, {"replies": replies}),
        }
        for rule, (settings, inputs, outputs) in jobs.items():
            run_job(
                Job(
                    rule,
                    {"licence": licence},
                    ["tests.report.test_outputs"],
                    settings,
                    settings,
                    inputs,
                    outputs,
                    "log",
                )
            )
        artifacts += [Path(texts), Path(replies)]
    Path("replies.sql").write_text(sql)
    analysis = Analysis("odd", artifacts, Path(), Statistics(), 0)
    write_estimates(
        analysis.mean("score", "replies.sql", "score", by=["name"], cluster="reply_id", unit="number"),
        estimates := Path("data/quick/odd/estimates.parquet"),
    )
    SCORECARD.write([], scorecard := estimates.with_name("scorecard.parquet"))
    FOLDER.mkdir(parents=True, exist_ok=True)
    outside = [{"job": "read.closed", "label": "A licensed set", "public": False, "restricted": True}]
    empty = {"study": {}, "recorded": {}, "shareable": {}, "warnings": [], "seed": 0}
    empty |= {"timings": {}, "losses": {}, "claim_register": {}}
    job = WriteChapter(
        package="odd", statistics=Statistics(), outside=outside, show_restricted=show_restricted, **empty
    )
    files = chapter_files(FOLDER, "odd")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(write_chapter, "load_study", lambda _: Hostile(question="Is it safe?"))
        patch.setitem(sys.modules, "odd.section", sys.modules[__name__])
        write_chapter.run(job, estimates=estimates, scorecard=scorecard, artifacts=artifacts, **files)
    settings = build_report.BuildReport(preset="quick", caveat=HOSTILE[0], studies=["odd"])
    build_report.run(settings, chapters=[files["chapter"]], provenances=[files["provenance"]], **PAGES)
    return (FOLDER / "index.html").read_text()


def test_hostile_text_stays_text_in_the_page_markdown_and_spreadsheets():
    page = Page(report())
    assert all(any(text in shown for *_, shown in page.texts) for text in HOSTILE) and "b" not in page.tags
    for name in ("index.md", "tables/odd-scores.md"):
        rendered = Page(f"<div>{MarkdownIt('gfm-like', {'linkify': False}).render((FOLDER / name).read_text())}</div>")
        assert set(HOSTILE) <= {text for *_, text in rendered.texts}
        assert not rendered.tags & {"script", "b"}
    with (FOLDER / "tables/odd-scores.csv").open() as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1" in cells and not any(re.match(r"[=+@]|-(?![\d.]+$)", cell) for cell in cells)


def test_restricted_text_and_replies_that_quote_it_stay_out_unless_asked_for():
    page = report()
    assert "a reader cannot fetch" in page and "You said =1+1" in packed(page)
    assert SECRET not in packed(page)
    assert not any(SECRET.encode() in file.read_bytes() for file in FOLDER.rglob("*.*"))
    rows = {path.stem: pl.read_parquet(path) for path in FOLDER.glob("rows/odd/*")}
    passed_on = packed(page) + gzip.decompress((FOLDER / "odd.chapter.gz").read_bytes()).decode()
    passed_on += "".join(table.write_csv() for table in rows.values())
    assert SECRET not in passed_on and "person-closed" not in passed_on and "person-open" in passed_on
    assert (len(rows["replies"]), rows["replies"]["text_id"].n_unique(), rows["replies"]["score"].sum()) == (
        30,
        10,
        -45,
    )
    assert f"You said {SECRET}" in packed(report(show_restricted=True))


@pytest.mark.parametrize(
    ("column", "shown", "rows"), [("user_id", False, 0), ("user_id", True, 2), ("other", False, 2)]
)
def test_an_estimate_that_names_a_withheld_group_shows_no_users_rows(column, shown, rows):
    page = report(show_restricted=shown, sql=f"SELECT *, text_id AS {column} FROM replies")
    assert len(json.loads(packed(page))["numbers"]["odd.score.closed"]["samples"]) == rows


def test_control_codes_are_spelled_out_in_every_output(monkeypatch):
    monkeypatch.setitem(globals(), "HOSTILE", ["a\0b", "c\x1b[31md", "e\x08", "f\x7f", "g\x9b"])
    report()
    for path in (path for path in FOLDER.rglob("*") if path.suffix in (".html", ".md", ".svg", ".tex", ".csv")):
        assert path.name == "estimates.csv" or not re.search("[\0\x1b\x08\x7f\x9b]", path.read_text()), path
    assert r"c\x1b[31md" in "".join(ElementTree.parse(FOLDER / "figures/odd-scores.svg").getroot().itertext())


def test_a_tables_csv_has_each_value_and_its_interval_as_numbers():
    report()
    table, estimates = (pl.read_csv(FOLDER / name) for name in ("tables/odd-scores.csv", "estimates.csv"))
    both = table.join(estimates, left_on="Score: id", right_on="id")
    assert len(both) == 6
    for ours, theirs in (("Score", "value"), ("Score: low", "low"), ("Score: high", "high")):
        assert both[ours].to_list() == pytest.approx(both[theirs].to_list())


def test_a_table_that_is_moved_off_the_page_keeps_its_files(monkeypatch):
    def with_a_moved_table(section):
        with section.details():
            for name in ("kept", "moved"):
                section.table(name, HOSTILE[0], ["Score"], [[section["score", "closed"]]])
        section.move_to_files("-moved")

    monkeypatch.setitem(globals(), "write", with_a_moved_table)
    page = report()
    assert '<figure id="table-odd-kept">' in page and '<figure id="table-odd-moved">' not in page
    assert 'href="tables/odd-moved.csv"' in page and "<img src=x" not in page
    assert "(tables/odd-moved.md)" in PAGES["markdown"].read_text()
    for suffix in ("csv", "md"):
        assert (FOLDER / f"tables/odd-moved.{suffix}").read_text() == (FOLDER / f"tables/odd-kept.{suffix}").read_text()


def test_names_in_any_script_reach_every_output(monkeypatch):
    names = ["贈り物", "هدية", "उपहार", "подарок 🎁", "선물"]
    monkeypatch.setitem(globals(), "HOSTILE", names)
    page = report()
    for name in ("index.html", "index.md", "tables/odd-scores.csv", "tables/odd-scores.md", "figures/odd-scores.svg"):
        assert all(text in (FOLDER / name).read_text(encoding="utf-8") for text in names)
    assert all(text in (FOLDER / "tables/odd-scores.tex").read_text(encoding="utf-8") for text in names)
    assert all(f"You said {text}" in str(json.loads(packed(page))) for text in names)


def test_a_letter_that_the_figures_font_lacks_is_drawn_in_another_or_reported():
    # Matplotlib's licence STIX fonts have the first.
    covered, lacking = (interval_figure([letter], {"": [None]}, "") for letter in ("\U0001d49c", "\U0002a6d6"))
    assert cover_every_letter(covered) and len(covered.axes[0].get_yticklabels()[0].get_fontfamily()) > 1
    with mock.patch.object(fontManager, "ttflist", [font for font in fontManager.ttflist if "DejaVu" in font.name]):
        assert not cover_every_letter(lacking)


def test_two_studies_may_not_share_a_tables_name():
    report()
    mine, other = FOLDER / "odd.provenance.json", FOLDER / "other.provenance.json"
    other.write_text(mine.read_text().replace("/odd/", "/other/"))
    with pytest.raises(AssayError, match=r'other/closed/replies\.parquet: each study calls its table "replies"'):
        build_report.run(
            build_report.BuildReport(preset="quick", caveat=None, studies=[]),
            chapters=[],
            provenances=[mine, other],
            **PAGES,
        )


def test_a_figure_offers_the_values_that_it_plots():
    report()
    plotted = pl.read_csv(FOLDER / "figures/odd-scores.csv")
    assert dict(plotted.select("id", "value").rows()) == json.loads((FOLDER / "metrics.json").read_text())
    assert all((FOLDER / f"figures/odd-scores.{suffix}").stat().st_size > 1000 for suffix in ("svg", "pdf", "png"))


@pytest.mark.slow
def test_hostile_rows_open_by_keyboard_on_a_phone():
    report()
    with browser(FOLDER / "index.html", width=360) as tab:
        tab.locator("table a.number").first.focus()
        tab.keyboard.press("Enter")
        assert f"You said {HOSTILE[0]}" in opened_rows(tab)
        assert tab.evaluate("[document.body, document.querySelector('dialog')].every(own => own.scrollWidth <= 360)")
        tab.keyboard.press("Escape")
        tab.wait_for_function("!location.hash")
        assert tab.evaluate("document.activeElement.className") == "number"


@pytest.mark.slow
def test_a_paper_compiles_with_the_exports_and_an_unknown_id_stops_it():
    report()

    def compiled(body):
        start = r"\documentclass{article}\usepackage{graphicx}\input{numbers.tex}\begin{document}"
        (FOLDER / "paper.tex").write_text(rf"{start}{body}\end{{document}}")
        command = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
        return subprocess.run(command, cwd=FOLDER, capture_output=True, text=True)

    done = compiled(
        r"\assay{odd.score.closed} (\assayinterval{odd.score.closed}) \input{tables/odd-scores.tex}"
        r"\includegraphics{figures/odd-scores.pdf}"
        r"\typeout{\expandafter\meaning\csname assay value odd.score.closed\endcsname}"
    )
    assert done.returncode == 0, done.stdout
    assert r"\ensuremath {-}1.50" in done.stdout
    assert "There is no value with the id odd.scor_e" in (failed := compiled(r"\assay{odd.scor_e}")).stdout
    assert failed.returncode
    assert "There is no test with the id odd.score.closed" in compiled(r"\assayp{odd.score.closed}").stdout
