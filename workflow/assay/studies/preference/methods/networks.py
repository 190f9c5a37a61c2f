"""Personalised reward models on frozen embeddings. PAL, VPL and the low-rank head are our own reimplementations.

Each has the same two-layer tower over the episode and the response. They differ in how a history becomes a user.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, logsigmoid

from assay.studies.preference.methods.features import Batch, Choices, Features
from assay.studies.preference.methods.options import PersonaOptions
from assay.studies.preference.methods.persona import Persona, TwoLayers

COMPARISON = Features.EPISODE + 2 * Features.RESPONSE
HEADS = 4
LATENT, DIVERGENCE_WEIGHT = 8, 0.01
NEWTON_STEPS = 3


class Network(nn.Module):
    def __init__(self, width: int, outputs: int, options: PersonaOptions, dropout: float) -> None:
        super().__init__()
        self.options, self.features = options, Features(width, options.episode)
        self.layers = TwoLayers(Features.EPISODE + Features.RESPONSE, outputs, dropout)

    def tower(self, episode: Tensor, response: Tensor) -> Tensor:
        return self.layers(torch.cat([episode * self.options.episode, response], dim=1))

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        """A vector for each row of the mask, and a penalty to train with."""
        raise NotImplementedError

    def reward(self, user: Tensor, episode: Tensor, response: Tensor) -> Tensor:
        return (user * self.tower(episode, response)).sum(1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor | float]:
        """The rewards of the first and of the second responses, [2, targets], and the penalty."""
        user, penalty = self.user(batch.history, batch.mask)
        return torch.stack([self.reward(user, batch.targets.episode, side) for side in batch.targets[1:]]), penalty

    def head_margins(self, history: Choices) -> Tensor:
        return self.tower(history.episode, history.first) - self.tower(history.episode, history.second)


class EpiPersona(Network):
    def __init__(
        self, width: int, options: PersonaOptions, dropout: float, encoder: bool = True, quantiser: bool = True
    ) -> None:
        super().__init__(width, options.width if encoder else COMPARISON, options, dropout)
        self.persona = Persona(COMPARISON, options, dropout, encoder, quantiser)

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        return self.persona(history.flat(), mask)

    def reward(self, user: Tensor, episode: Tensor, response: Tensor) -> Tensor:
        return cosine_similarity(user, self.tower(episode, response)) / self.options.temperature


class ConstantPersona(EpiPersona):
    """The same network, to which every user is a newcomer."""

    def __init__(self, width: int, options: PersonaOptions, dropout: float) -> None:
        super().__init__(width, options, dropout, quantiser=False)

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        return self.persona.newcomer.expand(len(mask), -1), 0.0


class Pal(Network):
    """A convex mix of prototypes. A prototype's weight is its posterior, given how well it explains the history."""

    def __init__(self, width: int, options: PersonaOptions, dropout: float) -> None:
        super().__init__(width, HEADS, options, dropout)
        self.prior = nn.Parameter(torch.zeros(HEADS))

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        return (self.prior + mask @ logsigmoid(self.head_margins(history))).softmax(1), 0.0


class LowRank(Network):
    """Any weighting of shared heads: a logistic fit to the history, drawn towards everyone's weights."""

    def __init__(self, width: int, options: PersonaOptions, dropout: float) -> None:
        super().__init__(width, HEADS, options, dropout)
        self.everyone = nn.Parameter(torch.eye(HEADS)[0])

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        margins, weights = self.head_margins(history), self.everyone.expand(len(mask), -1)
        products = (margins[:, :, None] * margins[:, None]).flatten(1)
        for _ in range(NEWTON_STEPS):
            wrong = (-weights @ margins.T).sigmoid()
            gradient = (mask * wrong) @ margins - (weights - self.everyone)
            curvature = ((mask * wrong * (1 - wrong)) @ products).unflatten(1, (HEADS, HEADS)) + torch.eye(HEADS)
            weights = weights + torch.linalg.solve(curvature, gradient)
        return weights, 0.0


class Vpl(Network):
    """A variational latent. It is sampled in training, and its mean is used after."""

    def __init__(self, width: int, options: PersonaOptions, dropout: float) -> None:
        super().__init__(width, LATENT + 1, options, dropout)
        self.encoder, self.posterior = (
            TwoLayers(COMPARISON, options.width, dropout),
            nn.Linear(options.width, 2 * LATENT),
        )

    def user(self, history: Choices, mask: Tensor) -> tuple[Tensor, Tensor | float]:
        sizes = mask.sum(1, keepdim=True)
        pooled = mask @ self.encoder(history.flat()) / sizes.clamp(min=1)
        mean, log_variance = (self.posterior(pooled) * (sizes > 0)).chunk(2, dim=1)
        latent = mean + torch.randn_like(mean) * (log_variance / 2).exp() if self.training else mean
        divergence = (mean**2 + log_variance.exp() - log_variance - 1).sum(1).mean() / 2
        return nn.functional.pad(latent, (1, 0), value=1.0), DIVERGENCE_WEIGHT * divergence


def build(name: str, width: int, options: PersonaOptions, dropout: float = 0.0) -> Network:
    if name in ("epipersona", "no-encoder", "no-quantiser"):
        return EpiPersona(width, options, dropout, encoder=name != "no-encoder", quantiser=name != "no-quantiser")
    return {"no-user": ConstantPersona, "pal": Pal, "vpl": Vpl, "low-rank": LowRank}[name](width, options, dropout)
