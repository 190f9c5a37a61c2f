"""The calls to a local model that release 0.2 answered wrongly. They get new cache keys, and all others keep theirs."""

import itertools
from typing import Any

from assay.models.local.model_files import ModelFiles, date_for, switches_off

YEAR_THAT_TEMPLATES_WERE_TOLD = 2025


def changes_to_local_calls(files: ModelFiles, kind: str, request: dict[str, Any]) -> list[str]:
    """Each change, as the end of a sentence. It goes into the cache key, so it must never be reworded."""
    if kind not in ("generate", "score", "read"):
        return []
    is_told_not_to_think = (files.settings.request or {}).get("enable_thinking") is False
    has_nested_labels = any(b.startswith(a) for a, b in itertools.permutations(request.get("labels", ()), 2))
    applies = {
        "thinking is now off": bool(switches_off(files.template, files.settings)),
        "its template is told another date": (
            "strftime_now" in files.template and date_for(files.template).year != YEAR_THAT_TEMPLATES_WERE_TOLD
        ),
        "labels are now scored after any reasoning": (
            kind == "score" and bool(files.reasoning_tags) and not is_told_not_to_think
        ),
        "its tags for reasoning are now kept": kind == "generate" and bool(files.reasoning_tags - {"<think>"}),
        "a label now ends with its turn": (
            has_nested_labels and (files.has_several_end_tokens or not files.template_writes_eos)
        ),
        "a reply now ends with its turn": (
            kind == "generate" and not (files.has_several_end_tokens or files.template_writes_eos)
        ),
        "long texts get the right positions": kind != "score" and files.rope_depends_on_length,
        "the entropy of a tool's argument is now kept": "tool" in request and "with_entropy" in request,
    }
    return [change for change, holds in applies.items() if holds]
