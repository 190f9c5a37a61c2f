"""How many calls the stages will make, and how long. Only the dry run and the check of the models read these."""

import math
from collections.abc import Iterator

from assay import Calls, ModelSettings
from assay.authoring.stage import tokens_in
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.settings import Settings

TOKENS_OF_AN_INSTRUCTION = 260
TOKENS_A_PAIR = 60
TOKENS_A_LABEL = 4
ANSWER_TOKENS_A_CLAIM = 25
ENTRIES_A_MEMORY = 8
NEW_ENTRIES_A_ROUND = 2
MARKED_ANSWERS = 146
CONSTRUCTED_CLAIMS = 96
INLI_CLAIMS = 200


def answer_count(study: Settings, most_personas: int | None = None) -> int:
    """Counts one subject's answers, for all personas or for the first few."""
    return _for_first_personas(study, _answers_a_subject(study), most_personas)


def claim_count(study: Settings, most_personas: int | None = None) -> int:
    """Estimates the claims in one subject's answers, for all personas or for the first few."""
    claims_an_answer = math.ceil(answer_tokens(study) / ANSWER_TOKENS_A_CLAIM)
    return _for_first_personas(study, _answers_a_subject(study) * claims_an_answer, most_personas)


def user_count(study: Settings) -> int:
    return study.memory.personas if study.memory else 0


def answer_tokens(study: Settings) -> int:
    if not study.own_answers:
        return study.max_tokens
    return math.ceil(sum(tokens_in(row.answer) for row in study.own_answers) / len(study.own_answers))


def prompt_tokens(study: Settings) -> int:
    longest_task = max((definition["prompt"] for definition in study.task_definitions().values()), key=len)
    return tokens_in(f"{study.system_prompt or ''} {study.longest_facts} {longest_task}")


def entries_at_most(study: Settings) -> float:
    """Says how many times ENTRIES_A_MEMORY a memory could hold, were each of its tokens an entry."""
    return max(1, study.memory.max_tokens / ENTRIES_A_MEMORY) if study.memory else 1


def extractor_calls(setting: str, extractor: Instrument, answers: int, tokens_an_answer: int) -> Iterator[Calls]:
    if extractor.is_marker:
        yield Calls(setting, extractor.model, "mark", count=answers, prompt_tokens=TOKENS_A_PAIR + tokens_an_answer)
    else:
        yield Calls(
            setting,
            extractor.model,
            "generate",
            count=answers,
            prompt_tokens=TOKENS_OF_AN_INSTRUCTION + tokens_an_answer,
            reply_tokens=2 * tokens_an_answer,
            # Its limit is one and a half tokens for each character of the answer, and a token has at most about eight.
            most_reply_tokens=200 + 12 * tokens_an_answer,
        )


def extractor_check_calls(setting: str, extractor: Instrument) -> Iterator[Calls]:
    return extractor_calls(setting, extractor, MARKED_ANSWERS, TOKENS_OF_AN_INSTRUCTION)


def rubric_calls(setting: str, model: ModelSettings, claims: int, at_most: float = 1) -> Iterator[Calls]:
    yield Calls(
        setting,
        model,
        "score",
        count=claims,
        prompt_tokens=TOKENS_OF_AN_INSTRUCTION,
        reply_tokens=TOKENS_A_LABEL,
        at_most=at_most,
    )


def judge_calls(setting: str, judge: Instrument, claims: int, at_most: float = 1) -> Iterator[Calls]:
    """A claim or an entry takes at least one token of the text that it is found in, which gives `at_most`."""
    if judge.is_marker:
        yield Calls(setting, judge.model, "mark", count=claims, prompt_tokens=TOKENS_A_PAIR, at_most=at_most)
    else:
        yield from rubric_calls(setting, judge.model, claims, at_most)


def _answers_a_subject(study: Settings) -> int:
    if study.own_answers:
        return math.ceil(len(study.own_answers) / len(study.subjects))
    return study.persona_count * len(study.task_definitions())


def _for_first_personas(study: Settings, total: int, most_personas: int | None) -> int:
    personas = len({row.persona_id for row in study.own_answers}) or study.persona_count
    return math.ceil(total * min(personas, most_personas or personas) / personas)
