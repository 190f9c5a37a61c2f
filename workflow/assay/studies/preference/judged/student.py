"""A LoRA student that writes a profile. All it knows of the user is their persona codes, given as soft tokens."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM

from assay.models.settings import LocalModel
from assay.studies.preference.judged.profile import FIELDS, Profile
from assay.studies.preference.methods.adapter import load_with_adapter
from assay.studies.preference.methods.options import Adapter


class WrittenProfile(NamedTuple):
    profile: Profile
    cut_fields: int
    """How many of its values ran into the limit of tokens."""


class Student(nn.Module):
    """In shapes, B counts cases, T tokens and C codes. D is the model's width, and V the size of its vocabulary."""

    def __init__(self, settings: LocalModel, adapter: Adapter, code_width: int, dropout: float) -> None:
        super().__init__()
        self.model, self.tokenizer = load_with_adapter(AutoModelForCausalLM, settings, adapter, dropout)
        token_embeddings = self.model.get_input_embeddings().weight  # (V, D)
        self.soft = nn.Linear(code_width, token_embeddings.shape[1])
        self.scale = float(token_embeddings.float().std())
        self.to(self.model.device)

    def loss(self, codes: Tensor, request: str, profile: Mapping[str, str]) -> Tensor:
        """The mean loss over the tokens of each value, and the one that ends it. The keys are given."""
        tokens: list[int] = []
        chosen: list[int] = []
        for name in FIELDS:
            tokens += self._tokens([_json_before(name)])
            value = self._tokens([profile[name].replace('"', "'")])
            chosen += range(len(tokens), len(tokens) + len(value) + 1)
            tokens += value
        tokens += self._tokens(['"}'])
        prompt = self._prompt(codes, request)  # (1, T, D)
        inputs = torch.cat([prompt, self._embed(tokens[:-1])], dim=1)
        places = torch.tensor(chosen, device=inputs.device)
        output = self.model(inputs_embeds=inputs, use_cache=False, logits_to_keep=places + prompt.shape[1] - 1)
        return nn.functional.cross_entropy(output.logits[0].float(), places.new_tensor(tokens)[places])

    @torch.no_grad()
    def write(self, cases: Sequence[tuple[Tensor, str]], field_tokens: int) -> list[WrittenProfile]:
        """Writes a profile for each user's codes and request. They are written side by side, a token at a time."""
        prompts = [self._prompt(codes, request)[0] for codes, request in cases]  # (T, D) each
        unread = pad_sequence(prompts, batch_first=True, padding_side="left")  # (B, T, D)
        ones = [prompt.new_ones(len(prompt)).long() for prompt in prompts]
        mask = pad_sequence(ones, batch_first=True, padding_side="left")  # (B, T)
        writers = [self._fill_in(field_tokens) for _ in cases]
        next_tokens = [next(writer) for writer in writers]
        cache = None
        finished: dict[int, WrittenProfile] = {}
        while len(finished) < len(cases):
            # (B, T + 1, D) in the first pass, and (B, 1, D) once the cache holds the rest.
            unread = torch.cat([unread, self._embed(next_tokens).transpose(0, 1)], dim=1)
            mask = nn.functional.pad(mask, (0, 1), value=1)  # (B, all tokens so far)
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -unread.shape[1] :]  # (B, unread tokens)
            output: Any = self.model(
                inputs_embeds=unread,
                attention_mask=mask,
                position_ids=positions,
                cache=cache,
                use_cache=True,
                logits_to_keep=1,
            )
            cache = output.cache
            unread = unread[:, :0]  # (B, 0, D)
            for row, likeliest in enumerate(output.logits[:, -1].argmax(-1).tolist()):
                if row not in finished:
                    try:
                        next_tokens[row] = writers[row].send(likeliest)
                    except StopIteration as end:
                        finished[row] = end.value
        return [finished[row] for row in range(len(cases))]

    def _fill_in(self, field_tokens: int) -> Generator[int, int, WrittenProfile]:
        """Yields each token to read, and is sent the likeliest next one. The keys are given, so the JSON is valid."""
        values = {}
        cut_fields = 0
        for name in FIELDS:
            for token in self._tokens([_json_before(name)]):
                likeliest = yield token
            written: list[int] = []
            while len(written) < field_tokens and not self._ends_a_value(likeliest):
                written.append(likeliest)
                likeliest = yield likeliest
            values[name] = self.tokenizer.decode(written).strip()
            if len(written) == field_tokens:
                cut_fields += 1
        return WrittenProfile(Profile(**values), cut_fields)

    def _ends_a_value(self, token: int) -> bool:
        return token in self.tokenizer.all_special_ids or '"' in self.tokenizer.decode([token])

    def _prompt(self, codes: Tensor, request: str) -> Tensor:
        """Embeds the request, and adds a soft token for each of the codes (C, code_width)."""
        text = self._embed(self.tokenizer(f"{request}\nProfile of the user:")["input_ids"])  # (1, T, D)
        soft = self.soft(codes.to(text.device) * codes.shape[1] ** 0.5) * self.scale  # (C, D)
        # After the request, since a model's first position draws attention of its own.
        return torch.cat([text, soft[None].to(text.dtype)], dim=1)  # (1, T + C, D)

    def _tokens(self, pieces: Sequence[str]) -> list[int]:
        return [token for piece in pieces for token in self.tokenizer(piece, add_special_tokens=False)["input_ids"]]

    def _embed(self, tokens: list[int]) -> Tensor:
        return self.model.get_input_embeddings()(torch.tensor([tokens], device=self.model.device))  # (1, T, D)


def _json_before(field: str) -> str:
    """The JSON between the end of the last value and the start of this field's."""
    return f'{{"{field}": "' if field == FIELDS[0] else f'", "{field}": "'
