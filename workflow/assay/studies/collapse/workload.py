"""How many calls the stages will make, and how long they are. Only the dry run's estimate reads this."""

from pathlib import Path

from assay.authoring.stage import tokens_in
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.tasks import read_tasks

OPENING_TOKENS = 160
"""The system prompt, the worked example and the task."""
TEMPLATE_TOKENS_PER_ATTEMPT = 15
TOKENS_PER_STORY = 70
WRITTEN_STORIES_PER_LABEL = 60


def task_count(study: Settings) -> int:
    path = Path(study.tasks_file).expanduser() if study.tasks_file else None
    return len(read_tasks(path)[: study.tasks])


def fork_count(study: Settings) -> int:
    """The episodes of one task: one for each condition, and one for each control."""
    return len(study.all_conditions) + len(study.control_wordings)


def whole_episode_count(study: Settings) -> int:
    tasks = min(task_count(study), study.whole_tasks or task_count(study))
    return tasks * sum(condition.whole_episodes for condition in study.all_conditions.values())


def most_stories(study: Settings) -> int:
    per_label = study.stories.most
    if study.stories.kind == "model-written":
        per_label = min(per_label, WRITTEN_STORIES_PER_LABEL)
    checks = study.check_stories.most * len(study.check_stories.labels) if study.check_stories else 0
    return per_label * len(study.stories.labels) + checks


def transcript_tokens(study: Settings, attempts: int) -> int:
    """The length of an episode that has this many attempts, and the longest message."""
    per_attempt = study.agent.max_tokens + tokens_in(study.agent.error) + TEMPLATE_TOKENS_PER_ATTEMPT
    messages = (text for name in study.kept_conditions for text in study.wordings_of(name))
    return OPENING_TOKENS + max(map(tokens_in, messages), default=0) + attempts * per_attempt
