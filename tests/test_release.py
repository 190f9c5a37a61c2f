"""Whole runs that are too long for CI."""

import json

import polars as pl
import pytest

from tests.chat_server import chat_server
from tests.checkout import STUDIES, Checkout
from tests.manual.pages import examples, run_example
from tests.report.pages import Page, browser, opened_rows
from tests.studies.overinference import scripted

pytestmark = pytest.mark.release
SMALL = {"model": "HuggingFaceTB/SmolLM2-135M-Instruct", "dtype": "float32"}
SERVED = ["claude-opus-4-7", "claude-opus-4-6", "gpt-5.5", "gemini-3", "deepseek-v4", "glm-5.1", "kimi-k2.6"]
SERVED += ["gpt-6-luna", "gpt-5.4-nano", "qwen3.6-plus"]
POPULATION = {"kind": "generated", "users": 10, "history": 2, "targets": 1, "topics": 1, "taste": 2.0, "noise": 0.5}
BRIEF = {"most_characters": 40, "training": {"seeds": 1, "epochs": 1}}
TINY = {"graphs": 6, "evaluation_graphs": 3, "layers": 1, "width": 16, "heads": 2, "tokens": 600, "batch": 4}
STORIES = {"kind": "model-written", "most": 5, "emotions": {"calm": "calm", "desperate": "desperate"}}
SOURCES_AND_SIZES = {
    "statistics": {"resamples": 200},
    "overinference": {
        "personas": 3,
        "max_tokens": 32,
        "audit": {"max_tokens": 8},
        "memory": {"personas": 1, "max_tokens": 16},
    },
    "preference": {
        "sources": dict.fromkeys(["prism", "arena", "synthetic"], POPULATION),
        "training": {"seeds": 1, "epochs": 1},
        "lora": BRIEF,
        "judging": BRIEF | {"field_tokens": 2, "candidates": 2},
    },
    "reversal": {
        "recipes": {"paragraphs": TINY | {"snapshots": 2, "finetuning": {"tokens": 200, "batch": 4}}},
        "experiments": {
            "order": {"seeds": 1, "arms": {"diffusion": {"tokens": 1200}}},
            "emergence": {"seeds": 1, "vary": {"graphs": [6, 12]}},
            "depth": {"seeds": 1, "change": {"graphs": 6}, "vary": {"layers": [1, 2]}},
            "epochs": {"seeds": 1, "vary": {"epochs": [1, 2]}},
            "lens": {"seeds": 1, "vary": {"graphs": [6, 12]}},
            "composite": {"seeds": 1, "vary": {"graphs": [6, 12]}},
            "pretrained": {"seeds": 1},
        },
    },
    "collapse": {
        "tasks": 2,
        "agent": {"most_attempts": 3, "max_tokens": 6, "trigger": {"earliest": 2, "latest": 2}},
        "stories": STORIES,
        "check_stories": STORIES,
    },
}


def script(request):
    first = request["messages"][0]["content"]
    if first.startswith(("You predict", "You study")):
        return "A" if first.startswith("You predict") else "Likes detail."
    if request["model"] == SERVED[0]:
        return scripted.script(request | {"model": "extractor" if first.startswith("You get a") else "judge"})
    return scripted.script(request | {"model": f"invents-{SERVED.index(request['model']) % 4}"})


def test_the_paper_preset_runs_with_only_its_models_data_sources_and_sizes_overridden(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    with chat_server(script=script) as server:
        models = {
            name: scripted.served(server, name) for name in (*SERVED, "qwen-2.5-72b", "llama-3.3-70b", "gpt-oss-120b")
        }
        models |= dict.fromkeys(["qwen3-8b", "qwen3.5-4b", "llama-3.2-3b", "llama-3.1-8b"], SMALL)
        models["qwen3-embedding"] = {"model": "sentence-transformers/all-MiniLM-L6-v2"}
        (checkout / "local.yaml").write_text(json.dumps({"models": models} | SOURCES_AND_SIZES))
        checkout.call("assay", "run", "--preset", "paper", "--configfile", "local.yaml", PAPER_API_KEY="none")
    assert set(pl.read_csv(checkout / "reports/paper/scorecard.csv")["study"]) == set(STUDIES)
    page = checkout / "reports/paper/index.html"
    assert Page(page.read_text()).unexplained() == []
    with browser(page) as tab:
        tab.locator("#table-preference-scorecard a.number[href*='.epipersona-a']").first.click()
        assert "Which response will this user prefer?" in opened_rows(tab)


def test_the_readmes_start_works_in_a_fresh_clone(tmp_path):
    clone = Checkout.of_assay_itself(tmp_path / "assay")
    clone.edit("params.yaml", "preset: quick", "preset: smoke")
    # CI runs the tests themselves.
    printed = run_example(clone, *examples("sh", "README", "Assay"), {"make test": "make --dry-run test"})
    assert "Report: reports/smoke/index.html" in printed and "pytest" in printed
    assert "came out the same" in run_example(clone, *examples("sh", "README", "Rerun four papers"))
