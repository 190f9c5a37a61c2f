"""Loads a model's config, tokenizer and weights."""

import contextlib
import platform
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers

from assay.models.local import int8
from assay.models.local.devices import choose_device
from assay.models.local.model_files import INT8_DECODERS, INT8_ENCODERS
from assay.models.processors import runs_int8
from assay.models.settings import ABILITY_NAMES, LocalModel
from assay.pipeline import context
from assay.pipeline.errors import AssayError

INT8_PURPOSES = {ABILITY_NAMES[ability] for ability in ("generate", "score", "read", "entail", "mark")}
INT8_ARCHITECTURES = INT8_DECODERS | INT8_ENCODERS


def name_of(settings: LocalModel) -> str:
    return str(settings.model or settings.path)


def load_without_weights(folder: Path, settings: LocalModel, purpose: str) -> tuple[Any, Any]:
    """Gives the config and the tokenizer. `purpose` is one of ABILITY_NAMES' phrases, such as "generate text"."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with _explaining_errors(settings, purpose):
        config = transformers.AutoConfig.from_pretrained(folder)
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    if settings.dtype == "int8" and (obstacle := _int8_obstacle(config, settings, purpose)):
        raise AssayError(f"{name_of(settings)} has `dtype: int8`, which {obstacle}. Use `dtype: fastest`.")
    return config, tokenizer


def load(auto_class: Any, folder: Path, settings: LocalModel, purpose: str) -> tuple[Any, Any]:
    """Gives the model, on its device and in its dtype, and the tokenizer."""
    _, tokenizer = load_without_weights(folder, settings, purpose)
    is_int8 = settings.dtype == "int8"
    device = "cpu" if is_int8 else choose_device(settings.device)
    with _explaining_errors(settings, purpose):
        # int8 is made from the weights as they are stored, which takes half the memory of float32.
        model, report = auto_class.from_pretrained(
            folder, dtype="auto" if is_int8 else getattr(torch, settings.dtype), output_loading_info=True
        )
    # transformers fills missing weights at random, and only warns.
    missing = sorted(report["missing_keys"])
    if auto_class is transformers.AutoModel:
        # Without a head, nothing reads an encoder's pooler.
        missing = [key for key in missing if "pooler" not in key]
    if missing:
        raise AssayError(f"{name_of(settings)} cannot {purpose}: it has no weights for {missing[0]}.")
    model = model.to(device).eval().requires_grad_(False)
    if is_int8:
        int8.quantise(model, tokenizer, context_length(model, tokenizer))
    context.logger.info("loaded %s on %s in %s", name_of(settings), device, settings.dtype)
    return model, tokenizer


def context_length(model: Any, tokenizer: Any) -> int:
    return int(getattr(model.config.get_text_config(), "max_position_embeddings", None) or tokenizer.model_max_length)


def too_long(settings: LocalModel, tokens: int, limit: int, text: str) -> AssayError:
    return AssayError(
        f"{name_of(settings)} reads {limit} tokens, but a prompt needs {tokens}. Nothing is cut to fit: "
        f"shorten it, or use a model with a longer context. It starts {text[:80]!r}."
    )


def _int8_obstacle(config: Any, settings: LocalModel, purpose: str) -> str | None:
    if purpose not in INT8_PURPOSES:
        return f"is for language models and entailment models, and cannot {purpose}"
    if settings.device not in ("auto", "cpu"):
        return f"runs on the processor, and not with `device: {settings.device}`"
    if not runs_int8():
        return f"needs an x86 processor with AVX2, and this {platform.machine()} one is not"
    if (architecture := config.get_text_config().model_type) not in INT8_ARCHITECTURES:
        return f"does not support its architecture, {architecture}, but only {', '.join(sorted(INT8_ARCHITECTURES))}"
    return None


@contextlib.contextmanager
def _explaining_errors(settings: LocalModel, purpose: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise AssayError(f"{name_of(settings)} cannot be loaded to {purpose}: {cause}") from None
