"""Loads weights onto a device."""

from pathlib import Path
from typing import Any

import torch
import transformers

from assay.models.local.devices import choose_device
from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.pipeline.errors import AssayError


def name_of(settings: LocalModel) -> str:
    return str(settings.model or settings.path)


def load(auto_class: Any, folder: Path, settings: LocalModel, purpose: str) -> tuple[Any, Any]:
    """The model and its tokenizer."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    device = choose_device(settings.device)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        model, report = auto_class.from_pretrained(
            folder, dtype=getattr(torch, settings.dtype), output_loading_info=True
        )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise AssayError(f"{name_of(settings)} cannot be loaded to {purpose}: {cause}") from None
    # transformers fills missing weights at random, and only warns. An encoder's pooler is never used here.
    if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key or purpose != "embed text"):
        raise AssayError(f"{name_of(settings)} cannot {purpose}: it has no weights for {missing[0]}.")
    context.logger.info("loaded %s on %s in %s", name_of(settings), device, settings.dtype)
    return model.to(device).eval().requires_grad_(False), tokenizer


def context_length(model: Any, tokenizer: Any) -> int:
    return int(getattr(model.config.get_text_config(), "max_position_embeddings", None) or tokenizer.model_max_length)


def too_long(settings: LocalModel, tokens: int, limit: int, text: str) -> AssayError:
    return AssayError(
        f"{name_of(settings)} reads {limit} tokens, but a prompt needs {tokens}. Nothing is cut to fit: "
        f"shorten it, or use a model with a longer context. It starts {text[:80]!r}."
    )
