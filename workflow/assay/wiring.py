"""Joins a project's studies to Snakemake. It fills in what a study's rules leave out, which is all that they share."""

import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from assay.authoring.analyse import Analyse
from assay.authoring.registration import Registration
from assay.authoring.stage import INFERENCE, Needs, StageSettings
from assay.authoring.study import blame
from assay.authoring.write_chapter import WriteChapter
from assay.experiment.definition import Experiment
from assay.forgotten_settings import forgotten_settings
from assay.migrations.undivided_report import split_into_chapters
from assay.models.cluster import RESOURCES, models_in
from assay.models.settings import LocalModel, ServedModel
from assay.pipeline.errors import AssayError
from assay.pipeline.home import RULES
from assay.pipeline.machine import model_threads
from assay.pipeline.plan import Planned, downstream
from assay.pipeline.receipts import Job
from assay.pipeline.session import RUN, Session, exit_on_error
from assay.pipeline.settings import as_argument, as_recorded, as_shareable
from assay.pipeline.snakemake_adapter import ShortRule, Snakemake
from assay.project import USING_LOCAL, Project, find_studies
from assay.report.chapter import chapter_files
from assay.report.gone_studies import delete_chapters

PRIORITY_OF_A_STUDY = 10


class Wiring:
    """It is also the `Hooks` of its session."""

    def __init__(self, snakemake: Snakemake, project: Project) -> None:
        self.snakemake, self.project, self._cluster = snakemake, project, project.shared.cluster
        self._checked: set[tuple[str, str, bool | None]] = set()
        self._registrations: dict[str, Registration] = {}
        self.session = Session(
            snakemake, self, project.page, warnings=project.all_warnings(), left_out=project.outdated.values()
        )

    def rules_of(self, study: str) -> Path:
        if isinstance(self.project.studies[study], Experiment):
            return RULES / "experiment.smk"
        if not (path := self.project.folder(study) / "rules.smk").exists():
            raise AssayError(f"{path}: missing. A `Study` has its rules there, and an `Experiment` needs none.")
        return path.resolve()

    def short_rules(self, study: str | None) -> Any:
        """Inside, a rule with outputs and no action runs the stage of its own name, or the `stage` in its params."""

        def complete(rule: ShortRule) -> None:
            if study and rule.name == f"analyse_{study}":
                self._complete_analysis(rule, study)
            if rule.outputs:
                self._complete(rule, study)

        return self.snakemake.completing(complete)

    def model_threads(self, *_: Any) -> int:
        return self._cluster.threads if self.snakemake.is_on_a_cluster else model_threads()

    def chapter_settings(self, study: str) -> WriteChapter:
        settings = self.project.settings[study]
        return WriteChapter.of(
            self.project.shared,
            package=self.project.packages[study],
            study=settings,
            recorded=as_recorded(settings),
            shareable=as_shareable(settings),
            warnings=self.project.warnings(study),
            outside=self.project.outside_inputs(study),
            timings=self._registration(study).timings,
            claim_register=self._registration(study).for_the_chapter,
            losses=asdict(self.project.studies[study].loss_policy),
            settings_files=self.project.settings_files_of(study),
        )

    def modules_for(self, part: str, name: str) -> list[str]:
        """What the stage that every study shares for its `measures`, or for its `section`, loads of this one."""
        package, study = self.project.packages[name], self.project.studies[name]
        if (module := study.module_for(part, package)) is None and part == "measures":
            raise AssayError(f"{self.project.folder(name) / 'measures.py'}: missing. It gives a study its estimates.")
        return list(filter(None, [f"{package}.study", module]))

    def chapters(self, kind: str) -> list[str]:
        """Of the studies that run now, and of any other that the report has already."""
        with exit_on_error():
            self.session.begin()
        files = {study: chapter_files(self.project.report, study) for study in self.project.reported}
        return [
            str(paths[kind])
            for study, paths in files.items()
            if study in self.project.settings or all(path.exists() for path in paths.values())
        ]

    def _complete_analysis(self, rule: ShortRule, study: str) -> None:
        if "artifacts" not in rule.inputs:
            raise AssayError(f"{self.rules_of(study)}: the rule {rule.name} needs the input `artifacts`, a list.")
        rule.outputs = {
            name: f"{self.project.data}/{study}/analyse/{name}.parquet" for name in ("estimates", "scorecard")
        }
        rule.params = {
            "settings": lambda wildcards: self._analysis_settings(study),
            "stage": ["assay.authoring.analyse", *self.modules_for("measures", study)],
        }

    def _analysis_settings(self, study: str) -> Analyse:
        return Analyse.of(
            self.project.shared,
            package=self.project.packages[study],
            study=self.project.settings[study],
            timings=self._registration(study).timings,
        )

    def _registration(self, name: str) -> Registration:
        if name not in self._registrations:
            project, study, settings = self.project, self.project.studies[name], self.project.settings[name]
            marks = study.sample_marks(settings, project.shared.seed, project.packages[name])
            with blame(project.packages[name]):
                self._registrations[name] = Registration(
                    study,
                    settings,
                    marks=marks,
                    models=project.models,
                    confidence=project.shared.statistics.confidence,
                    data=Path(project.data, name),
                    chapter=chapter_files(project.report, name)["chapter"],
                )
        return self._registrations[name]

    def _complete(self, rule: ShortRule, study: str | None) -> None:
        stage = rule.params.pop("stage", None) or [f"{self.project.packages[str(study)]}.stages.{rule.name}"]
        rule.inputs |= {"ticket": self.session.ticket(stage)}
        rule.inputs |= {"shards": self.session.shards()}
        rule.log = ".".join([f"{self.project.logs}/{rule.name}", *(f"{{{name}}}" for name in rule.wildcards), "log"])
        rule.resources = self.resources_of_the_job() | rule.resources
        rule.threads = rule.threads or self._threads
        # Study by study, and a chapter as soon as it can be written, so that the first finding comes early.
        studies = list(self.project.settings)
        later_studies = len(studies) - 1 - studies.index(study) if study in studies else len(studies)
        rule.priority += PRIORITY_OF_A_STUDY * later_studies
        rule.shell = RUN

    def resources_of_the_job(self) -> dict[str, Callable[..., Any]]:
        """For each resource, the function by which Snakemake learns how much of it a job asks for."""

        def amount_of(name: str) -> Callable[..., Any]:
            return lambda wildcards, input: self._cluster.resources(Job.read(Path(input.ticket)))[name]

        return {name: amount_of(name) for name in RESOURCES}

    def _threads(self, wildcards: Any, input: Any) -> int:
        return self.model_threads() if Job.read(Path(input.ticket)).needs["threaded"] else 1

    def describe(self, job: Job, settings: Any) -> None:
        """Fills in the job's `workload` and `needs` from its stage's settings."""
        if not isinstance(settings, StageSettings | None):
            raise AssayError(
                f"{self.rules_of(str(job.study))}: the settings of the rule {job.rule} must be a StageSettings, "
                "made as in `MyStage.of(...)`."
            )
        settings, study = settings or StageSettings(), job.study
        for calls in settings.workload(self.project.settings.get(str(study))):
            if name := self.project.models.name_of(calls.model):
                self.project.models.require((str(study), *calls.setting.split(".")), name, calls.ability)
                job.workload.append(vars(calls) | {"setting": f"{study}.{calls.setting}", "model": name})
        providers = {entry["provider"] for entry in models_in(as_argument(settings))}
        needs = settings.needs() or (INFERENCE if providers else Needs())
        # Jobs take turns at a served model, so shards that need one would only wait.
        shards = 1 if providers != {"local"} or not needs.shards else max(needs.shards, self._cluster.shards)
        tokens = sum(calls["count"] * (calls["prompt_tokens"] + calls["reply_tokens"]) for calls in job.workload)
        job.needs = asdict(replace(needs, shards=shards, work=needs.work or tokens))

    def check(self, job: Job) -> None:
        """A fault in a chat template would otherwise show only after hours of other jobs."""
        for calls in job.workload:
            model = self.project.models[calls["model"]]
            use: Any = "agent" if calls["is_agent"] else calls["ability"]
            if isinstance(model, LocalModel) and (key := (calls["model"], use, calls["tools"])) not in self._checked:
                from assay.models.local.checks import check_model  # PyTorch is slow to import, and optional

                self._checked.add(key)
                for warning in check_model(model, use, calls["tools"]):
                    print(f"warning: {warning}", file=sys.stderr)

    def prepare(self) -> None:
        if self.project.uses_local_settings:
            print(USING_LOCAL, file=sys.stderr)
        self._tell_of_stored_answers()
        split_into_chapters(self.project.report, rerun=self.project.settings)

    def before_the_first_job(self, jobs: list[Planned]) -> None:
        if refusal := forgotten_settings(self.project, jobs):
            raise AssayError(refusal)
        self._try_served_models(jobs)
        self._save_registers(jobs)

    def after_the_last_job(self, jobs: list[Planned]) -> None:
        self._save_registers(jobs)
        if self.session.outcome == "succeeded" and any(job.rule == "build_report" for job, _ in jobs):
            delete_chapters(self.project.report, unless_of=find_studies())

    def _tell_of_stored_answers(self) -> None:
        """A server does not say when what it runs has changed, so only the user can know."""
        studies = self.project.studies
        subjects = {name for study, own in self.project.settings.items() for name in studies[study].subjects(own)}
        served = [name for name in sorted(subjects) if isinstance(self.project.models.get(name), ServedModel)]
        if served:
            from assay.models.runtime import Model  # Polars is slow to import

            if stored := [name for name in served if Model(self.project.models[name]).has_cached_calls]:
                print(
                    f"Reusing the stored answers of {', '.join(stored)}. If a server now runs another model or prompt, "
                    "give its entry a new `revision`, such as v2, to ask it again.",
                    file=sys.stderr,
                )

    def _try_served_models(self, jobs: list[Planned]) -> None:
        after_an_edit = downstream(jobs, lambda problem: problem.kind == "setting")
        uses, expects_new_calls, stored = defaultdict(set), set(), set()
        for job in downstream(jobs, lambda problem: True).values():
            for calls in job.workload:
                if calls["count"] and not isinstance(self.project.models[calls["model"]], LocalModel):
                    uses[calls["model"]].add(
                        "agent" if calls["is_agent"] and calls["tools"] is not False else calls["ability"]
                    )
                    if job.name in after_an_edit:
                        expects_new_calls.add(calls["model"])
                    if "calls" in job.outputs and Path(job.outputs["calls"]).exists():
                        stored.add(calls["model"])  # the job fills the cache from its last version
        for name in sorted(uses.keys() - (stored - expects_new_calls)):
            from assay.models.trial_call import try_served_model  # Polars is slow to import

            try_served_model(name, self.project.models[name], uses[name], name in expects_new_calls)

    def _save_registers(self, jobs: list[Planned]) -> None:
        for study in self.project.settings.keys() & {job.study for job, _ in jobs}:
            self._registration(study).save()
