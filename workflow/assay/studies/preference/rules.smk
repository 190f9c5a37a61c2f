from assay.studies.preference import catalogue
from assay.studies.preference.stages.cross_validate import CrossValidate
from assay.studies.preference.stages.describe_targets import DescribeTargets
from assay.studies.preference.stages.download_pairs import DownloadPairs
from assay.studies.preference.stages.embed_texts import EmbedTexts
from assay.studies.preference.stages.examine_codes import ExamineCodes
from assay.studies.preference.stages.fit_bradley_terry import FitBradleyTerry
from assay.studies.preference.stages.generate_pairs import GeneratePairs
from assay.studies.preference.stages.judge_pairs import JudgePairs
from assay.studies.preference.stages.predict_in_folds import PredictInFolds
from assay.studies.preference.stages.predict_on_subsample import PredictOnSubsample
from assay.studies.preference.stages.rate_responses import RateResponses
from assay.studies.preference.stages.recover_tastes import RecoverTastes
from assay.studies.preference.stages.score_pairs import ScorePairs
from assay.studies.preference.stages.split_pairs import SplitPairs
from assay.studies.preference.stages.teach_profiles import TeachProfiles
from assay.studies.preference.stages.train_lora import TrainLora
from assay.studies.preference.stages.train_reward import TrainReward
from assay.studies.preference.stages.train_student import TrainStudent

preference = project.settings["preference"]
PREFERENCE = f"{DATA}/preference"
PAIR_TABLES = {table: f"{PREFERENCE}/pairs/{{dataset}}/{table}.parquet" for table in ("pairs", "texts", "groups", "sources")}
TEXT_EMBEDDINGS = f"{PREFERENCE}/embed/{{dataset}}.parquet"
EMBEDDED_PAIRS = [PAIR_TABLES["pairs"], PAIR_TABLES["texts"], TEXT_EMBEDDINGS]
TEACHER_TALLIES = preference.judging.teaching == "tally"


wildcard_constraints:
    dataset=one_of(preference.sources),


localrules:
    download_pairs,
    split_pairs,


def sources_of(*kinds):
    return one_of(name for name, source in preference.sources.items() if source.kind in kinds)


def source_settings(stage_settings):
    return lambda job: stage_settings.of(project.shared, dataset=job.dataset, source=preference.sources[job.dataset])


def method_file(kind, dataset="{dataset}", method="{method}"):
    folder = f"{PREFERENCE}/methods/{dataset}"
    if kind == "predictions":
        return f"{folder}/{method}.parquet"
    suffix = "safetensors" if kind == "weights" else "parquet"
    return f"{folder}/{kind}/{method}.{suffix}"


def method_outputs(*kinds):
    return {kind: method_file(kind) for kind in ("predictions", "checks", *kinds)}


rule download_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("hub", "folder"),
    params:
        settings=source_settings(DownloadPairs),


rule split_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("file", "polis"),
    params:
        settings=source_settings(SplitPairs),


rule generate_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("generated"),
    params:
        settings=source_settings(GeneratePairs),


rule embed_texts:
    input:
        texts=PAIR_TABLES["texts"],
    output:
        embeddings=TEXT_EMBEDDINGS,
        calls=f"{PREFERENCE}/embed/calls/{{dataset}}.parquet",
    params:
        settings=lambda job: EmbedTexts.of(**job, model=MODELS[preference.embedder]),


def score_pairs_settings(job):
    method = preference.own_methods.get(job.method)
    model = MODELS[method.model] if hasattr(method, "model") else None
    penalties = preference.penalties if job.method == catalogue.OWN_LENGTH else []
    return ScorePairs.of(**job, own=method, model=model, penalties=penalties, seed=SEED)


rule score_pairs:
    input:
        data=EMBEDDED_PAIRS,
    output:
        **method_outputs("calls"),
    wildcard_constraints:
        method=one_of([*catalogue.SIMPLE, *preference.own_methods]),
    params:
        settings=score_pairs_settings,


rule fit_bradley_terry:
    input:
        data=EMBEDDED_PAIRS,
    output:
        **method_outputs("trials", "weights"),
    wildcard_constraints:
        method=one_of(catalogue.LINEAR),
    params:
        settings=lambda job: FitBradleyTerry.of(
            preference, method=job.method, with_length=catalogue.LINEAR[job.method]
        ),


def pretrained_weights(job):
    if job.method != catalogue.PRETRAINED:
        return []
    return [method_file("weights", preference.pretraining[job.dataset], "epipersona")]


rule train_reward:
    input:
        data=EMBEDDED_PAIRS,
        start=pretrained_weights,
    output:
        **method_outputs("trials", "weights"),
    wildcard_constraints:
        method=one_of([*catalogue.NETWORKS, catalogue.PRETRAINED]),
    params:
        settings=lambda job: TrainReward.of(
            preference,
            method=job.method,
            network="epipersona" if job.method == catalogue.PRETRAINED else job.method,
            windows=sorted(set(preference.windows)) if job.method == "epipersona" else [],
            embedder=MODELS[preference.embedder],
            seed=SEED,
        ),


rule train_lora:
    input:
        data=EMBEDDED_PAIRS,
    output:
        **method_outputs("trials", "weights", "calls"),
    wildcard_constraints:
        method=one_of(catalogue.with_second_model(catalogue.LORA)),
    params:
        settings=lambda job: TrainLora.of(
            preference.lora,
            preference,
            **job,
            model=MODELS[preference.model_of(job.method)],
            warm_start=preference.training if preference.lora.warm_start else None,
            seed=SEED,
        ),


rule predict_on_subsample:
    input:
        data=EMBEDDED_PAIRS,
    output:
        predictions=method_file("subsample"),
        checks=method_file("subsample/checks"),
    wildcard_constraints:
        method=one_of(catalogue.CROSS_VALIDATED),
    params:
        settings=lambda job: PredictOnSubsample.of(
            preference, method=job.method, subsample=preference.lora.subsample, seed=SEED
        ),


rule rate_responses:
    input:
        data=EMBEDDED_PAIRS,
    output:
        ratings=f"{PREFERENCE}/rate/{{dataset}}.parquet",
        calls=f"{PREFERENCE}/rate/calls/{{dataset}}.parquet",
    params:
        settings=lambda job: RateResponses.of(
            preference.judging, **job, model=MODELS[preference.judging.teacher], seed=SEED
        ),


def teachers_ratings(job):
    return [str(rules.rate_responses.output.ratings).format(dataset=job.dataset)] if TEACHER_TALLIES else []


rule teach_profiles:
    input:
        data=EMBEDDED_PAIRS,
        ratings=teachers_ratings,
    output:
        fields=f"{PREFERENCE}/teach/{{dataset}}.parquet",
        calls=f"{PREFERENCE}/teach/calls/{{dataset}}.parquet",
    params:
        settings=lambda job: TeachProfiles.of(
            preference.judging, **job, model=MODELS[preference.judging.teacher], seed=SEED
        ),


rule train_student:
    input:
        data=EMBEDDED_PAIRS,
        persona=lambda job: method_file("weights", job.dataset, catalogue.STUDENTS[job.method]),
        fields=rules.teach_profiles.output.fields,
    output:
        profiles=f"{PREFERENCE}/student/{{dataset}}/{{method}}.parquet",
        conditioning=f"{PREFERENCE}/student/{{dataset}}/conditioning/{{method}}.parquet",
        trials=f"{PREFERENCE}/student/{{dataset}}/trials/{{method}}.parquet",
        weights=f"{PREFERENCE}/student/{{dataset}}/weights/{{method}}.safetensors",
    wildcard_constraints:
        method=one_of(catalogue.STUDENTS),
    params:
        settings=lambda job: TrainStudent.of(
            preference.judging, **job, model=MODELS[preference.judging.student], seed=SEED
        ),


def students_on(dataset):
    return [method for method in preference.methods_for(dataset) if method in catalogue.STUDENTS]


rule examine_profiles:
    input:
        pairs=PAIR_TABLES["pairs"],
        groups=PAIR_TABLES["groups"],
        fields=rules.teach_profiles.output.fields,
        profiles=lambda job: expand(str(rules.train_student.output.profiles), **job, method=students_on(job.dataset)),
    output:
        guesses=f"{PREFERENCE}/guesses/{{dataset}}.parquet",


def judged_method(job):
    return catalogue.without_second(job.method)


def is_taught(job):
    return judged_method(job) in catalogue.WRITTEN_BY_THE_TEACHER


def students_profiles(job):
    if judged_method(job) not in catalogue.STUDENTS:
        return []
    return [str(rules.train_student.output.profiles).format(dataset=job.dataset, method=judged_method(job))]


def teachers_profiles(job):
    """A tuned judge learns from training users, whose profiles only the teacher has written."""
    if judged_method(job) not in catalogue.STUDENTS or preference.judging.reading != "tuned":
        return []
    return [str(rules.teach_profiles.output.fields).format(dataset=job.dataset)]


def planted_groups(job):
    if judged_method(job) != catalogue.TRUE_PROFILE:
        return []
    return [PAIR_TABLES["groups"].format(dataset=job.dataset)]


rule judge_pairs:
    input:
        data=EMBEDDED_PAIRS,
        profiles=students_profiles,
        fields=teachers_profiles,
        groups=planted_groups,
        ratings=lambda job: teachers_ratings(job) if is_taught(job) else [],
    output:
        **method_outputs("calls"),
    wildcard_constraints:
        method=one_of(catalogue.with_second_model(*catalogue.JUDGED)),
    params:
        settings=lambda job: JudgePairs.of(
            preference.judging,
            **job,
            briefing=catalogue.BRIEFINGS.get(judged_method(job)),
            model=MODELS[preference.model_of(job.method)],
            writer=MODELS[preference.judging.teacher] if is_taught(job) and not TEACHER_TALLIES else None,
            penalties=preference.penalties if preference.judging.reading == "tuned" else [],
            seed=SEED,
        ),


rule predict_in_folds:
    input:
        data=EMBEDDED_PAIRS,
    output:
        predictions=method_file("folds"),
        checks=method_file("folds/checks"),
    wildcard_constraints:
        method=one_of(catalogue.CROSS_VALIDATED),
    params:
        settings=lambda job: PredictInFolds.of(preference, method=job.method, seed=SEED),


rule cross_validate:
    input:
        data=EMBEDDED_PAIRS,
    output:
        predictions=f"{PREFERENCE}/folds/{{dataset}}.parquet",
    params:
        settings=CrossValidate.of(preference, seed=SEED),


rule describe_targets:
    input:
        data=EMBEDDED_PAIRS,
        groups=PAIR_TABLES["groups"],
    output:
        targets=f"{PREFERENCE}/targets/{{dataset}}.parquet",
    params:
        settings=DescribeTargets.of(preference),


rule examine_codes:
    input:
        data=EMBEDDED_PAIRS,
        groups=PAIR_TABLES["groups"],
        weights=method_file("weights", method="epipersona"),
    output:
        codes=f"{PREFERENCE}/codes/{{dataset}}.parquet",
        personas=f"{PREFERENCE}/codes/personas/{{dataset}}.parquet",
    params:
        settings=ExamineCodes.of(seed=SEED),


rule recover_tastes:
    input:
        data=lambda job: [path.format(dataset=preference.recovery.of) for path in EMBEDDED_PAIRS],
    output:
        recovery=f"{PREFERENCE}/recovery/{{cell}}.parquet",
    wildcard_constraints:
        cell=one_of(preference.cells()),
    params:
        settings=lambda job: RecoverTastes.of(
            preference,
            cell=job.cell,
            source=preference.cells()[job.cell],
            training=preference.recovery_training,
            seed=SEED,
        ),


def preference_artifacts(dataset):
    methods = preference.methods_for(dataset)

    def if_run(rule, *names):
        """The rule's outputs for each of these methods that runs on the data set."""
        return outputs_of(rule, dataset=[dataset], method=[name for name in names if name in methods])

    paths = [
        *outputs_of(rules.download_pairs, rules.embed_texts, rules.describe_targets, dataset=[dataset]),
        *if_run(rules.score_pairs, *dict.fromkeys([*catalogue.SIMPLE, *preference.own_methods])),
        *if_run(rules.fit_bradley_terry, *catalogue.LINEAR),
        *(if_run(rules.cross_validate, "bradley-terry-length") if preference.allows_folds(dataset) else []),
        *if_run(rules.train_reward, *catalogue.NETWORKS, catalogue.PRETRAINED),
        *if_run(rules.examine_codes, "epipersona"),
        *if_run(rules.train_lora, *catalogue.with_second_model(catalogue.LORA)),
        *if_run(rules.predict_on_subsample, *preference.rivals_on_the_subsample(dataset)),
        *(if_run(rules.rate_responses, *catalogue.STUDENTS, *catalogue.WRITTEN_BY_THE_TEACHER) if TEACHER_TALLIES else []),
        *(if_run(rules.examine_profiles, *catalogue.STUDENTS) if preference.has_a_true_profile(dataset) else []),
        *if_run(rules.teach_profiles, *catalogue.STUDENTS),
        *if_run(rules.train_student, *catalogue.STUDENTS),
        *if_run(rules.judge_pairs, *catalogue.with_second_model(*catalogue.JUDGED)),
        *if_run(rules.predict_in_folds, *preference.methods_in_folds(dataset)),
    ]
    return [path for path in paths if path.endswith(".parquet")]


rule analyse_preference:
    input:
        artifacts=[
            *(path for dataset in preference.datasets for path in preference_artifacts(dataset)),
            *outputs_of(rules.recover_tastes, cell=preference.cells()),
        ],
