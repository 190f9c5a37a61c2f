import itertools
import math
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

from assay import AssayError
from assay.models.local import checkpoints
from assay.pipeline import context
from assay.pipeline.weights import read_weights
from assay.studies.reversal.learner import gpt2, objectives, training
from assay.studies.reversal.learner.attention import Attention
from assay.studies.reversal.learner.optimisers import Muon
from assay.studies.reversal.learner.options import Network, Placement, Training
from assay.studies.reversal.learner.stored import read_models, write_models
from assay.studies.reversal.learner.transformer import Transformer
from assay.studies.reversal.stages import train_transformer
from assay.studies.reversal.world.language import MASK, PAD, START
from assay.studies.reversal.world.options import Text, World
from tests.studies.reversal.test_world import RELATIONS, write_graphs

WORDS = 9
TOKENS = torch.tensor([[START, 3, 4, 5, 6, 8], [START, 7, 5, 4, 8, PAD]])
OBJECTIVES = ("left-to-right", "diffusion")


def small(objective, positions="rotary"):
    torch.manual_seed(0)
    network = Network(layers=2, width=16, heads=2, objective=objective, positions=positions)
    return Transformer(network, WORDS).requires_grad_(False)


def test_with_gpt2s_weights_it_gives_gpt2s_logits_at_every_layer():
    torch.manual_seed(0)
    config = transformers.GPT2Config(n_layer=3, n_embd=32, n_head=4, vocab_size=50, initializer_range=0.3)
    peer = transformers.GPT2LMHeadModel(config).eval()
    gpt2_tokens = torch.randperm(50)[:WORDS]
    model = Transformer(Network(layers=3, width=32, heads=4, positions="learned"), WORDS)
    model.load_state_dict(gpt2.convert_weights(peer, [[int(token)] for token in gpt2_tokens]))
    real = TOKENS != PAD
    output = peer(gpt2_tokens[TOKENS], output_hidden_states=True)
    assert torch.allclose(model(TOKENS, real), output.logits[real][:, gpt2_tokens], atol=1e-4)
    first_layer = peer.lm_head(peer.transformer.ln_f(output.hidden_states[1]))[real][:, gpt2_tokens]
    assert torch.allclose(next(model.logit_lens(TOKENS, real)), first_layer, atol=1e-4)


@pytest.mark.parametrize("positions", ["rotary", "rotary-alibi"])
@pytest.mark.parametrize("objective", OBJECTIVES)
def test_padding_changes_nothing_and_only_diffusion_sees_ahead(objective, positions):
    model, short = small(objective, positions), TOKENS[1:, :5]
    some = (TOKENS == 5) | (TOKENS == 6)
    assert torch.allclose(model(TOKENS, some), model(TOKENS, TOKENS != PAD)[some[TOKENS != PAD]], atol=1e-5)
    assert torch.allclose(model(TOKENS, TOKENS != PAD)[6:], model(short, short != PAD), atol=1e-5)
    other_end = short.index_fill(1, torch.tensor([4]), 3)
    assert torch.allclose(model(short, short == 7), model(other_end, short == 7)) == (objective == "left-to-right")


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_the_answer_is_hidden_from_the_model_and_its_probabilities_sum_to_one(objective):
    model = small(objective)
    every_answer = torch.tensor([[START, 3, 4, *name, 8] for name in itertools.product(range(1, WORDS), repeat=2)])
    assert len(objectives.greedy_answer(model, every_answer, 2).unique(dim=0)) == 1
    model.token_embedding.weight[PAD] = 0
    lost_to_padding = 1 - objectives.answer_logprob(model, every_answer, 2).exp().sum()
    assert 0 < lost_to_padding < 0.3


@pytest.mark.parametrize(("objective", "most"), [("diffusion", 6), ("clipped-diffusion", 3)])
def test_clipped_diffusion_masks_at_most_half_of_a_sequence(objective, most):
    model, seen = small(objective), []
    model.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    tokens = torch.tensor([[START, 3, 4, 5, 3, 4, 5]] * 200)
    objectives.batch_loss(model, tokens, None, torch.Generator().manual_seed(0))
    assert set((seen[0] == MASK).sum(1).tolist()) == set(range(1, most + 1))


def test_the_diffusion_loss_is_the_mean_over_all_orders_of_unmasking():
    model, tokens = small("diffusion"), torch.tensor([[START, 3, 4, 5]])
    totals = []
    for order in itertools.permutations([1, 2, 3]):
        for step, place in enumerate(order):
            draft = tokens.index_fill(1, torch.tensor(order[step:]), MASK)
            totals.append(-model(draft, torch.arange(4)[None] == place)[0].log_softmax(0)[tokens[0, place]])
    loss = objectives.batch_loss(model, tokens.repeat(20_000, 1), None, torch.Generator().manual_seed(0))
    assert loss == pytest.approx(np.mean(totals), rel=0.02)


def test_with_slopes_a_head_that_reads_no_word_prefers_near_places_and_the_last_head_none():
    network = Network(layers=1, width=8, heads=2, positions="rotary-alibi")
    qkv = torch.zeros(4, 3, 2, 4)
    qkv[:, 2] = torch.eye(4)[:, None]
    weights = Attention(network, torch.ones(1, 4, dtype=torch.bool), None)(qkv)[-1].view(2, 4)
    assert torch.allclose(weights[0], torch.tensor([-3.0, -2, -1, 0]).div(2**0.5).softmax(0))
    assert torch.allclose(weights[1], torch.full((4,), 0.25))


def test_muon_takes_torchs_own_steps():
    torch.manual_seed(0)
    ours, theirs = ([torch.ones(shape, requires_grad=True) for shape in [(24, 8), (8, 8), (24, 8)]] for _ in range(2))
    pair = Muon(ours, 0.1, 0.2), torch.optim.Muon(theirs, 0.1, 0.2, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        for our_weight, their_weight in zip(ours, theirs, strict=True):
            our_weight.grad = their_weight.grad = torch.randn(our_weight.shape)
        for optimiser in pair:
            optimiser.step()
    assert all(
        torch.allclose(our_weight, their_weight, atol=0.01)
        for our_weight, their_weight in zip(ours, theirs, strict=True)
    )


def test_a_file_of_weights_has_the_tensor_names_of_earlier_releases_and_gives_the_model_back():
    network = Network(layers=1, width=8, heads=2, positions="learned", tied=False)
    state = Transformer(network, WORDS).state_dict()
    write_models(Path("weights"), network, ["word"] * WORDS, [state])
    arrays, _ = read_weights(Path("weights"))
    assert {name: array.shape for name, array in arrays.items() if name.endswith("weight")} == {
        "0.words.weight": (WORDS, 8),
        "0.positions.weight": (256, 8),
        "0.blocks.0.norm_before_attention.weight": (8,),
        "0.blocks.0.norm_before_mlp.weight": (8,),
        "0.blocks.0.to_heads.weight": (24, 8),
        "0.blocks.0.from_heads.weight": (8, 8),
        "0.blocks.0.widen.weight": (32, 8),
        "0.blocks.0.narrow.weight": (8, 32),
        "0.norm.weight": (8,),
        "0.output.weight": (WORDS, 8),
    }
    [model] = read_models(Path("weights"))
    assert all(torch.equal(tensor, state[name]) for name, tensor in model.state_dict().items())


def trained(name, objective="left-to-right", **settings):
    world = World(graphs=3, evaluation_graphs=2)
    files = {"weights": Path(f"{name}.w"), "losses": Path(f"{name}.l")}
    write_graphs(world, 0, Path("graphs.parquet"))
    network = Network(layers=1, width=16, heads=2, objective=objective)
    budget = Training(**{"tokens": 2500, "batch": 4, "learning_rate": 0.01, "optimiser": "muon"} | settings)
    job = train_transformer.TrainTransformer(
        name="m",
        relations=RELATIONS,
        world=world,
        text=Text(layout="paragraph", paragraphs=2),
        network=network,
        training=budget,
        snapshots=3,
        seed=0,
        placement=Placement(),
    )
    train_transformer.run(job, graphs=Path("graphs.parquet"), start=[], **files)
    return [file.read_bytes() for file in files.values()]


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_training_that_is_cut_off_resumes_to_the_same_bytes(objective, monkeypatch, tmp_path):
    steps, step, cuts = itertools.count(1), training._step, []

    def failing_step(*arguments):
        if next(steps) in cuts:
            raise KeyboardInterrupt
        return step(*arguments)

    monkeypatch.setattr(training, "_step", failing_step)
    unbroken, needed = trained("unbroken", objective), next(steps) - 1
    steps, cuts = itertools.count(1), [3, 8]
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr(checkpoints, "MOST_SHARE_OF_TIME_SAVING", math.inf)
    monkeypatch.setattr(context, "checkpoint", lambda name: tmp_path / name)
    for _ in cuts:
        with pytest.raises(KeyboardInterrupt):
            trained("resumed", objective)
    assert trained("resumed", objective) == unbroken
    assert next(steps) - 1 == needed + len(cuts)


def test_an_epoch_shows_each_sequence_once():
    class Numbered:
        answer_words, seen = None, []

        def __len__(self):
            return 10

        def __getitem__(self, numbers):
            self.seen += numbers.tolist()
            return TOKENS.numpy()

    budget = Training(tokens=1, epochs=2, batch=4, learning_rate=0.01)
    text = Numbered()
    training.train(
        small("left-to-right").requires_grad_(), text, budget, seed=0, checkpoint=checkpoints.Checkpoint(None)
    )
    assert sorted(text.seen[:10]) == sorted(text.seen[10:]) == list(range(10))
    assert text.seen[:10] != text.seen[10:]


def test_divergence_is_an_error_that_names_the_setting():
    with pytest.raises(AssayError, match="Lower `learning_rate`"):
        trained("diverged", learning_rate=1e30)
