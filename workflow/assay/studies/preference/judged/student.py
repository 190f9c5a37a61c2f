"""A LoRA student that writes a profile. All it knows of the user is their persona codes, given as soft tokens."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForCausalLM

from assay.models.settings import LocalModel
from assay.studies.preference.judged.profile import FIELDS, Profile
from assay.studies.preference.methods.adapter import adapted
from assay.studies.preference.methods.options import Adapter


class Student(nn.Module):
    def __init__(self, settings: LocalModel, adapter: Adapter, code_width: int, dropout: float) -> None:
        super().__init__()
        self.model, self.tokenizer = adapted(AutoModelForCausalLM, settings, adapter, dropout)
        words = self.model.get_input_embeddings().weight
        self.soft, self.scale = nn.Linear(code_width, words.shape[1]), float(words.float().std())
        self.to(self.model.device)

    def loss(self, codes: Tensor, request: str, profile: Mapping[str, str]) -> Tensor:
        """The mean over the profile's tokens. It is tokenised piece by piece, as it is written."""
        pieces = [piece for name in FIELDS for piece in (_opening(name), profile[name].replace('"', "'"))]
        wanted = self._tokens([*pieces, '"}'])
        given = torch.cat([self._start(codes, request), self._embedded(wanted[:-1])], dim=1)
        logits = self.model(inputs_embeds=given, use_cache=False, logits_to_keep=len(wanted)).logits[0]
        return nn.functional.cross_entropy(logits.float(), torch.tensor(wanted, device=logits.device))

    @torch.no_grad()
    def write(self, codes: Tensor, request: str, field_tokens: int) -> tuple[Profile, int]:
        """The keys are given and the student fills in each value, so the JSON is valid. Also counts the cut values."""
        values, cut, cache = {}, 0, None
        unread = self._start(codes, request)
        for name in FIELDS:
            unread = torch.cat([unread, self._embedded(self._tokens([_opening(name)]))], dim=1)
            written: list[int] = []
            while len(written) < field_tokens:
                output: Any = self.model(inputs_embeds=unread, cache=cache, use_cache=True, logits_to_keep=1)
                token, cache, unread = int(output.logits[0, -1].argmax()), output.cache, unread[:, :0]
                if token in self.tokenizer.all_special_ids or '"' in self.tokenizer.decode([token]):
                    break
                written.append(token)
                unread = self._embedded([token])
            values[name], cut = self.tokenizer.decode(written).strip(), cut + (len(written) == field_tokens)
        return Profile(**values), cut

    def _start(self, codes: Tensor, request: str) -> Tensor:
        text = self._embedded(self.tokenizer(f"{request}\nProfile of the user:")["input_ids"])
        soft = self.soft(codes.to(text.device) * codes.shape[1] ** 0.5) * self.scale
        # After the request, since a model's first position draws attention of its own.
        return torch.cat([text, soft[None].to(text.dtype)], dim=1)

    def _tokens(self, pieces: Sequence[str]) -> list[int]:
        return [token for piece in pieces for token in self.tokenizer(piece, add_special_tokens=False)["input_ids"]]

    def _embedded(self, tokens: list[int]) -> Tensor:
        return self.model.get_input_embeddings()(torch.tensor([tokens], device=self.model.device))


def _opening(name: str) -> str:
    return f'{{"{name}": "' if name == FIELDS[0] else f'", "{name}": "'
