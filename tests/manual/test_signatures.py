"""The reference page is what the source gives, and it leaves out no public name."""

import dataclasses
import inspect
import re

import assay
from assay.models import requests
from assay.models.runtime import Model
from assay.report.section import ReportSection
from tests.checkout import REPOSITORY
from tests.manual import reference_page

PAGE = reference_page.PAGE.read_text(encoding="utf-8")
OWNERS = {"analysis": assay.Analysis, "section": ReportSection, "model": Model} | {
    name: getattr(assay, name) for name in ("Table", "StageSettings", "UserFile")
}
FOR_THE_PIPELINE = {"model.refill", "model.recorded", "model.outdated_in", "analysis.replay"}
FOR_THE_MARKER = {"model.mark", "Mark", "Marking", "MarkedSpan"}


def test_the_reference_page_is_what_the_source_gives():
    assert reference_page.page() == PAGE, "run `make docs`"


def test_the_reference_page_leaves_out_no_public_name():
    methods = {
        f"{owner}.{name}"
        for owner, kind in OWNERS.items()
        for name in vars(kind)
        if not name.startswith("_") and inspect.isroutine(getattr(kind, name, None))
    }
    records = {name for name, kind in vars(requests).items() if dataclasses.is_dataclass(kind)}
    documented = set(re.findall(r"(?m)^### `(.+)`$", PAGE))
    assert ({*assay.__all__} | methods | records) - FOR_THE_PIPELINE - FOR_THE_MARKER - documented == set()


def test_the_interface_page_lists_the_names_in_assay_and_no_others():
    page = (REPOSITORY / "docs/interface.md").read_text(encoding="utf-8")
    table = page.partition("| for | names |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", table)) == assay.__all__
