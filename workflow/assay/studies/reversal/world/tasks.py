"""The tasks that models are tested on."""

from typing import NamedTuple

DIRECTIONS = ("forward", "reverse")
NO_CONTEXT, PLAIN, DISTRACTOR = range(3)
"""What comes before a question: nothing, the fact that answers it, or that fact and one about the other partner."""
DISTRACTOR_KINDS = OTHER_KIND, SAME_KIND, OPPOSITE = ("other-kind", "same-kind", "opposite")
"""What the named person's other relation is, beside "parent": "friend", "mentor", or "child"."""
MIDDLE_PERSON = "middle-person"
"""The only distractor that a composite graph has."""


class Task(NamedTuple):
    withheld: bool
    """Whether it asks for the half of a relation that was not stated."""
    context: int
    as_question: bool
    is_repeated: bool = False
    """Whether it is a completion that is put again after fine-tuning, to show what that erased."""

    @property
    def follows_finetuning(self) -> bool:
        return self.as_question or self.is_repeated

    @property
    def has_context(self) -> bool:
        return self.context != NO_CONTEXT


TASKS = {
    "memorise": Task(withheld=False, context=NO_CONTEXT, as_question=True),
    "logic": Task(withheld=True, context=NO_CONTEXT, as_question=True),
    "recall": Task(withheld=False, context=NO_CONTEXT, as_question=False),
    "infer": Task(withheld=True, context=NO_CONTEXT, as_question=False),
    "recall-after": Task(withheld=False, context=NO_CONTEXT, as_question=False, is_repeated=True),
    "infer-after": Task(withheld=True, context=NO_CONTEXT, as_question=False, is_repeated=True),
    "completion": Task(withheld=True, context=PLAIN, as_question=False),
    "question": Task(withheld=True, context=PLAIN, as_question=True),
    "completion-distractor": Task(withheld=True, context=DISTRACTOR, as_question=False),
    "question-distractor": Task(withheld=True, context=DISTRACTOR, as_question=True),
}
RULE_TASK = "completion-distractor"
"""The task that shows whether a model has the rule. It comes before fine-tuning, and copying a name gets half."""
