"""int8 stays near float32, on every architecture that it accepts, and is refused elsewhere."""

import csv
import os
import platform
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers

from assay.models.local import loading
from assay.models.local.checks import check_model
from assay.models.local.int8 import Int8Linear
from assay.models.local.int8_products import fbgemm_product, onednn_product
from assay.models.local.kv_cache import HalfKVCache
from assay.models.local.packed import linear_layers
from assay.models.processors import X86
from assay.models.requests import Entail, Generate, Read, Score, Tool, Trace, chat
from assay.models.runtime import Model
from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.pipeline.errors import AssayError
from tests.benchmarks.fidelity import Reference, decoded_logprobs, relative_error
from tests.checkout import REPOSITORY
from tests.models.test_golden import MODELS
from tests.models.test_local import LABELS, PROMPTS
from tests.models.tiny import ARCHITECTURES, SIZES, byte_tokenizer, save_tiny

pytestmark = pytest.mark.skipif(platform.machine() not in X86, reason="int8 needs an x86 processor")

RELATIVE = {"relative_attention": True, "position_buckets": 32, "pos_att_type": ["c2p", "p2c"], "share_att_key": True}
ENCODERS = {"bert": {}, "roberta": {"pad_token_id": 1}, "deberta-v2": RELATIVE | {"pooler_hidden_size": 32}}


def in_int8(settings):
    return settings.model_copy(update={"dtype": "int8"})


def errors_of_one_layer():
    """With outlier channels, and an odd width. Plain rounding of these inputs is out by more than 10%."""
    torch.manual_seed(0)
    errors = []
    for width in (256, 75):
        layer, inputs = torch.nn.Linear(width, 64).requires_grad_(False), torch.randn(2, 100, width)
        inputs[..., :2] = 100 + 30 * inputs[..., :2]
        layer.weight[:, :2] /= 100
        quantised = Int8Linear([layer])
        quantised(inputs[0])
        errors.append(float(relative_error(quantised(inputs[1]).numpy(), layer(inputs[1]).numpy())))
    return errors


def test_a_layer_with_outliers_is_within_two_percent():
    assert max(errors_of_one_layer()) < 0.02


@pytest.mark.slow
def test_avx2_alone_does_not_overflow():
    script = "from tests.models.test_int8 import errors_of_one_layer; print(*errors_of_one_layer())"
    avx2 = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    errors = subprocess.check_output([sys.executable, "-c", script], env=avx2, cwd=REPOSITORY).split()
    assert list(map(float, errors)) == pytest.approx(errors_of_one_layer(), rel=1e-3)


def test_the_float16_cache_attends_as_float64_does_even_with_huge_keys():
    torch.manual_seed(0)
    keys, values, queries = torch.randn(3, 70, 2, 8) + 500, torch.randn(3, 70, 2, 8), torch.randn(2, 2, 3, 8) * 5
    cache, lengths = HalfKVCache(3, 150, keys[0]), [70, 9]
    for row in range(3):
        cache.write((row, slice(70)), keys[row], values[row])
    cache.move(2, 1, 9)
    mixed = cache.attend(queries, (torch.arange(70) < torch.tensor(lengths)[:, None])[:, None, None], 0.3)
    for row, source in enumerate([0, 2]):
        row_keys, row_values = (stored[source, : lengths[row]].transpose(0, 1).double() for stored in (keys, values))
        expected = (0.3 * queries[row].double() @ row_keys.mT).softmax(-1) @ row_values
        assert torch.allclose(mixed[row].double(), expected, atol=0.01)
    assert torch.allclose(cache.read((1, slice(9)))[0], keys[2, :9], atol=0.01)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_each_decoder_stays_near_float32_in_all_that_it_does(architecture):
    def measures(model):
        with model.conversation():
            [reply] = model.generate([Generate(PROMPTS[0], 1, opening="Well", with_entropy=True)])
            decoded = decoded_logprobs(model, [(list(range(40, 40 + size)), list(range(60, 80))) for size in (5, 50)])
            choices = model.score([Score(messages, LABELS) for messages in PROMPTS])
        [reading] = model.read([Read([*PROMPTS[2], {"role": "assistant", "content": "Madrid, I think."}])])
        scores = [list(choice.logprobs.values()) for choice in choices]
        return [reply.entropy], decoded.exp().numpy(), scores, reading.hidden, reading.attention, reading.surprisal

    settings = save_tiny(architecture, Path("model"), config={"initializer_range": 0.1})
    quantised = Model(in_int8(settings))
    bound = 0.06 if architecture == "hybrid" else 0.03  # this one is over twice as sensitive to bfloat16 too
    for actual, expected in zip(measures(quantised), measures(Model(settings)), strict=True):
        assert 0 < relative_error(actual, expected) < bound
    assert not linear_layers(quantised._provider.decoder.model)


@pytest.mark.parametrize("architecture", ENCODERS)
def test_each_entailment_model_stays_near_float32(architecture):
    classes = dict(enumerate(["entailment", "neutral", "contradiction"]))
    sizes = SIZES | ENCODERS[architecture] | {"vocab_size": 258, "initializer_range": 0.2}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(architecture, id2label=classes, **sizes)
    transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained("model")
    tokenizer = byte_tokenizer()
    tokenizer.pad_token = "</s>"
    tokenizer.save_pretrained("model")
    settings = LocalModel(provider="local", path="model", batch_size=1)
    pairs = [Entail("A dog barks.", "A pet."), Entail("It rains. " * 30, "It is dry.")]
    actual, expected = (
        [list(verdict.probabilities.values()) for verdict in Model(entry).entail(pairs)]
        for entry in (in_int8(settings), settings)
    )
    assert 0 < relative_error(actual, expected) < 0.03


def test_every_architecture_that_int8_accepts_is_tested():
    assert {kind for kind, _ in ARCHITECTURES.values()} | ENCODERS.keys() == loading.INT8_ARCHITECTURES


def test_int8_is_noted_without_any_call_and_its_version_is_in_its_key_alone(monkeypatch):
    settings = save_tiny("llama", Path("model"))
    monkeypatch.setattr(context, "job", SimpleNamespace(name="job", notes={}))
    assert "int8_version" not in Model(settings)._provider.identity and "dtypes" not in context.job.notes
    assert Model(in_int8(settings))._provider.identity["int8_version"] == 1
    assert context.job.notes["dtypes"] == {"a local folder": "int8"}


def test_int8_is_refused_where_it_does_not_run(monkeypatch):
    settings = in_int8(save_tiny("llama", Path("model")))
    assert check_model(settings, "score") == []
    with pytest.raises(AssayError, match="cannot embed text"):
        Model(settings).embed(["Hi"])
    with pytest.raises(AssayError, match="cannot be trained"):
        check_model(settings, "train")
    with pytest.raises(AssayError, match="not with `device: cuda`"):
        check_model(settings.model_copy(update={"device": "cuda"}), "generate")
    transformers.MambaConfig().save_pretrained("model")
    with pytest.raises(AssayError, match="does not support its architecture, mamba"):
        check_model(settings, "generate")
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    with pytest.raises(AssayError, match="needs an x86 processor"):
        check_model(settings, "generate")


@pytest.mark.release
def test_a_real_decoder_is_within_a_kl_of_one_hundredth():
    settings = LocalModel(**MODELS["smollm2-135m"])
    exact, prompts = Model(settings), [chat(f"Tell me about {topic}.") for topic in ("owls", "Rome", "chess", "salt")]
    reference = Reference(exact, prompts, exact.generate([Generate(messages, 40) for messages in prompts]))
    assert 0 < reference.divergence(decoded_logprobs(Model(in_int8(settings)), reference.texts)) < 0.01


@pytest.mark.release
@pytest.mark.parametrize("name", ["deberta-small", "deberta-base"])
def test_a_real_judge_keeps_98_percent_of_its_labels_on_hard_pairs(name, reference):
    with (reference / "claims/inli_human200.csv").open(encoding="utf-8") as file:
        pairs = [Entail(row["premise"], row["hypothesis"]) for row in csv.DictReader(file)]
    settings = LocalModel(**MODELS[name])
    verdicts = zip(Model(in_int8(settings)).entail(pairs), Model(settings).entail(pairs), strict=True)
    kept = sum(actual.label == expected.label for actual, expected in verdicts)
    print(f"{name} keeps {kept} of {len(pairs)} labels")
    assert kept >= 0.98 * len(pairs)


def test_fastest_is_int8_where_that_runs_and_otherwise_float32(monkeypatch):
    def fastest(folder):
        return LocalModel(provider="local", path=folder, dtype="fastest", device="cpu")

    save_tiny("llama", Path("model"))
    assert fastest("model").dtype == Model(fastest("model"))._provider.identity["dtype"] == "int8"
    assert Model(fastest("model"))._identity == Model(in_int8(LocalModel(provider="local", path="model")))._identity
    assert check_model(fastest("model"), "train") == []
    transformers.MambaConfig().save_pretrained("other")
    assert Model(fastest("other"))._provider.identity["dtype"] == "float32"
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    assert fastest("model").dtype == "float32" and check_model(fastest("model"), "generate") == []


@pytest.mark.release
@pytest.mark.parametrize("name", ["smollm3-3b", "granite-3.3-2b"])
def test_a_real_larger_model_does_everything_in_int8(name):
    model, bash = Model(LocalModel(**MODELS[name], dtype="int8")), Tool("bash", "Runs a shell command.", "command")
    city = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    question, task = chat("What is the capital of France?"), chat("Use the bash tool to list the files in /tmp.")
    plain, in_json, call = model.generate(
        [Generate(question, 12), Generate(question, 16, schema=city), Generate(task, 60, tool=bash)]
    )
    [choice] = model.score([Score(chat("Is Paris in France? Answer Yes or No."), ["Yes", "No"])])
    turns = [*task, {"role": "assistant", "content": call.text, "argument": call.argument}]
    [[passage]] = model.trace([Trace([*turns, {"role": "tool", "content": "a.txt"}], [1], watched=0, tool=bash)])
    print(plain.text, in_json.text, call.text, choice.logprobs, sep="\n")
    assert "Paris" in plain.text and "Paris" in in_json.text and call.argument.startswith("ls")
    assert choice.logprobs["Yes"] > -1 and 0 < np.mean(passage.attention) < 1 and np.mean(passage.surprisal) < 0.5


@pytest.mark.parametrize("product", [onednn_product, fbgemm_product])
def test_each_library_gives_the_bits_of_an_exact_product(product):
    generator = torch.Generator().manual_seed(0)
    weights = torch.randint(-64, 64, (96, 704), dtype=torch.int8, generator=generator)
    levels = torch.randint(0, 256, (5, 704), dtype=torch.uint8, generator=generator)
    scales, offsets = torch.rand(96, generator=generator), torch.zeros(96)
    assert torch.equal(product(weights, scales, offsets)(levels), (levels.long() @ weights.long().T).float() * scales)
