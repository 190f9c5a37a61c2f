"""What a run would do, and about what it would cost."""

import sys
from graphlib import TopologicalSorter

from assay.cli.tables import print_table
from assay.models.settings import Role
from assay.pipeline.receipts import Job
from assay.pipeline.settings import as_argument
from assay.project import Project


def print_forecast(project: Project, jobs: list[tuple[Job, list[str]]]) -> None:
    due = _due(jobs)
    print(
        f"{len(due)} of {len(jobs)} jobs would run." if due else f"Nothing to do: all {len(jobs)} jobs are up to date."
    )
    for job, reason in due:
        print(f"  {job.name}: {reason}")
    for warning in (text for texts in project.warnings().values() for text in texts):
        print(f"warning: {warning}", file=sys.stderr)
    rows, costs = [], []
    for study, role in project.roles():
        model = project.shared.models[role.model]
        calls = role.calls if any(_fills(job, role, as_argument(model)) for job, _ in due) else 0
        prompt = calls * role.prompt_tokens
        reply = calls * (role.reply_tokens + (model.reasoning_tokens or 0))
        cost = "" if model.provider == "local" else "no price set"
        if model.price:
            costs.append((prompt * model.price.prompt + reply * model.price.reply) / 1e6)
            cost = f"{costs[-1]:,.4f}"
        name = ".".join(part for part in (study, *role.key) if isinstance(part, str))
        rows.append([name, role.rule, role.model, f"{calls:,}", f"{prompt:,}", f"{reply:,}", cost])
    if due and rows:
        print()
        print_table(["role", "rule", "model", "calls", "prompt tokens", "reply tokens", "cost"], rows)
        print(f"\nEstimated cost: {sum(costs):,.4f}." if costs else "")
        print("These estimates take every reply to reach its limit, and no call to be in the cache.")


def _due(jobs: list[tuple[Job, list[str]]]) -> list[tuple[Job, str]]:
    """The stale jobs and all that come after them, in an order in which they could run."""
    makers = {path: job.name for job, _ in jobs for path in job.outputs.values()}
    before = {job.name: sorted({makers[path] for _, path in job.input_paths() if path in makers}) for job, _ in jobs}
    by_name = {job.name: (job, problems) for job, problems in jobs}
    due: dict[str, tuple[Job, str]] = {}
    for name in TopologicalSorter(before).static_order():
        job, problems = by_name[name]
        if problems or job.force:
            due[name] = job, problems[0] if problems else "forced"
        elif earlier := [other for other in before[name] if other in due]:
            due[name] = job, f"only if the output of {earlier[0]} changes"
    return list(due.values())


def _fills(job: Job, role: Role, model: object) -> bool:
    def holds(value: object) -> bool:
        return value == model or (isinstance(value, dict) and any(map(holds, value.values())))

    return job.rule == role.rule and holds(job.arguments)
