from assay.studies.preference import catalogue
from assay.studies.preference import jobs as preference_jobs

preference, PREFERENCE = project.settings["preference"], f"{DATA}/preference"
PAIR_TABLES = {table: f"{PREFERENCE}/pairs/{{dataset}}/{table}.parquet" for table in ("pairs", "texts", "groups", "sources")}
EMBEDDED = [PAIR_TABLES["pairs"], PAIR_TABLES["texts"], f"{PREFERENCE}/embed/{{dataset}}.parquet"]


wildcard_constraints:
    dataset=one_of(preference.sources),


localrules:
    download_pairs,


def sources_of(*kinds):
    return one_of(name for name, source in preference.sources.items() if source.kind in kinds)


def source_settings(kind):
    return lambda job: kind.of(project.shared, dataset=job.dataset, source=preference.sources[job.dataset])


def method_file(kind, dataset="{dataset}", method="{method}"):
    name = f"{method}.safetensors" if kind == "weights" else f"{method}.parquet"
    return f"{PREFERENCE}/methods/{dataset}/" + (name if kind == "predictions" else f"{kind}/{name}")


def method_outputs(*kinds):
    return {kind: method_file(kind) for kind in ("predictions", "checks", *kinds)}


rule download_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("hub", "folder"),
    params:
        settings=source_settings(preference_jobs.DownloadPairs),


rule split_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("file"),
    params:
        settings=source_settings(preference_jobs.SplitPairs),


rule generate_pairs:
    output:
        **PAIR_TABLES,
    wildcard_constraints:
        dataset=sources_of("generated"),
    params:
        settings=source_settings(preference_jobs.GeneratePairs),


rule embed_texts:
    input:
        texts=PAIR_TABLES["texts"],
    output:
        embeddings=EMBEDDED[2],
        calls=f"{PREFERENCE}/embed/calls/{{dataset}}.parquet",
    params:
        settings=lambda job: preference_jobs.EmbedTexts.of(**job, model=MODELS[preference.embedder]),


def outside_method_settings(job):
    method = preference.own_methods.get(job.method)
    model = MODELS[method.model] if hasattr(method, "model") else None
    penalties = preference.penalties if job.method == catalogue.OWN_LENGTH else []
    return preference_jobs.ScorePairs.of(**job, own=method, model=model, penalties=penalties, seed=SEED)


rule score_pairs:
    input:
        data=EMBEDDED,
    output:
        **method_outputs("calls"),
    wildcard_constraints:
        method=one_of([*catalogue.SIMPLE, *preference.own_methods]),
    params:
        settings=outside_method_settings,


rule fit_bradley_terry:
    input:
        data=EMBEDDED,
    output:
        **method_outputs("trials", "weights"),
    wildcard_constraints:
        method=one_of(catalogue.LINEAR),
    params:
        settings=lambda job: preference_jobs.FitBradleyTerry.of(
            preference, method=job.method, with_length=catalogue.LINEAR[job.method]
        ),


def pretrained_weights(job):
    if job.method != catalogue.PRETRAINED:
        return []
    return [method_file("weights", preference.pretraining[job.dataset], "epipersona")]


rule train_reward:
    input:
        data=EMBEDDED,
        start=pretrained_weights,
    output:
        **method_outputs("trials", "weights"),
    wildcard_constraints:
        method=one_of([*catalogue.NETWORKS, catalogue.PRETRAINED]),
    params:
        settings=lambda job: preference_jobs.TrainReward.of(
            preference,
            method=job.method,
            network=job.method.removesuffix("-pretrained"),
            windows=sorted(set(preference.windows)) if job.method == "epipersona" else [],
            embedder=MODELS[preference.embedder],
            seed=SEED,
        ),


rule train_lora:
    input:
        data=EMBEDDED,
    output:
        **method_outputs("trials", "weights", "calls"),
    wildcard_constraints:
        method=one_of(catalogue.with_seconds(catalogue.LORA)),
    params:
        settings=lambda job: preference_jobs.TrainLora.of(
            preference.lora,
            preference,
            **job,
            model=MODELS[preference.model_of(job.method)],
            warm_start=preference.training if preference.lora.warm_start else None,
            seed=SEED,
        ),


rule teach_profiles:
    input:
        data=EMBEDDED,
    output:
        fields=f"{PREFERENCE}/teach/{{dataset}}.parquet",
        calls=f"{PREFERENCE}/teach/calls/{{dataset}}.parquet",
    params:
        settings=lambda job: preference_jobs.TeachProfiles.of(
            preference.judging, **job, model=MODELS[preference.judging.teacher], seed=SEED
        ),


rule train_student:
    input:
        data=EMBEDDED,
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
        settings=lambda job: preference_jobs.TrainStudent.of(
            preference.judging, **job, model=MODELS[preference.judging.student], seed=SEED
        ),


def judged_method(job):
    return job.method.removesuffix(catalogue.SECOND)


def for_a_student(path, wanted=True):
    def paths(job):
        is_needed = wanted and judged_method(job) in catalogue.STUDENTS
        return [str(path).format(dataset=job.dataset, method=judged_method(job))] * is_needed

    return paths


rule judge_pairs:
    input:
        data=EMBEDDED,
        profiles=for_a_student(rules.train_student.output.profiles),
        fields=for_a_student(rules.teach_profiles.output.fields, preference.judging.reading == "tuned"),
        groups=lambda job: [PAIR_TABLES["groups"].format(**job)] * (judged_method(job) == catalogue.TRUE_PROFILE),
    output:
        **method_outputs("calls"),
    wildcard_constraints:
        method=one_of(catalogue.with_seconds(*catalogue.JUDGED)),
    params:
        settings=lambda job: preference_jobs.JudgePairs.of(
            preference.judging,
            **job,
            briefing=catalogue.BRIEFINGS.get(judged_method(job)),
            model=MODELS[preference.model_of(job.method)],
            writer=MODELS[preference.judging.teacher] if judged_method(job) in catalogue.WRITTEN else None,
            penalties=preference.penalties if preference.judging.reading == "tuned" else [],
            seed=SEED,
        ),


rule predict_in_folds:
    input:
        data=EMBEDDED,
    output:
        predictions=method_file("folds"),
    wildcard_constraints:
        method=one_of(catalogue.IN_FOLDS),
    params:
        settings=lambda job: preference_jobs.PredictInFolds.of(preference, method=job.method, seed=SEED),


rule cross_validate:
    input:
        data=EMBEDDED,
    output:
        predictions=f"{PREFERENCE}/folds/{{dataset}}.parquet",
    params:
        settings=preference_jobs.CrossValidate.of(preference, seed=SEED),


rule describe_targets:
    input:
        data=EMBEDDED,
        groups=PAIR_TABLES["groups"],
    output:
        targets=f"{PREFERENCE}/targets/{{dataset}}.parquet",
    params:
        settings=preference_jobs.DescribeTargets.of(preference),


rule examine_codes:
    input:
        data=EMBEDDED,
        groups=PAIR_TABLES["groups"],
        weights=method_file("weights", method="epipersona"),
    output:
        codes=f"{PREFERENCE}/codes/{{dataset}}.parquet",
        personas=f"{PREFERENCE}/codes/personas/{{dataset}}.parquet",
    params:
        settings=preference_jobs.ExamineCodes.of(seed=SEED),


rule recover_tastes:
    input:
        data=lambda job: [path.format(dataset=preference.recovery.of) for path in EMBEDDED],
    output:
        recovery=f"{PREFERENCE}/recovery/{{cell}}.parquet",
    wildcard_constraints:
        cell=one_of(preference.cells()),
    params:
        settings=lambda job: preference_jobs.RecoverTastes.of(
            preference,
            cell=job.cell,
            source=preference.cells()[job.cell],
            training=preference.recovery_training,
            seed=SEED,
        ),


def preference_artifacts(dataset):
    methods = preference.methods_for(dataset)

    def of(rule, *names):
        return outputs_of(rule, dataset=[dataset], method=[name for name in names if name in methods])

    paths = [
        *outputs_of(rules.download_pairs, rules.embed_texts, rules.describe_targets, dataset=[dataset]),
        *of(rules.score_pairs, *dict.fromkeys([*catalogue.SIMPLE, *preference.own_methods])),
        *of(rules.fit_bradley_terry, *catalogue.LINEAR),
        *(of(rules.cross_validate, "bradley-terry-length") if preference.allows_folds(dataset) else []),
        *of(rules.train_reward, *catalogue.NETWORKS, catalogue.PRETRAINED),
        *of(rules.examine_codes, "epipersona"),
        *of(rules.train_lora, *catalogue.with_seconds(catalogue.LORA)),
        *of(rules.teach_profiles, *catalogue.STUDENTS),
        *of(rules.train_student, *catalogue.STUDENTS),
        *of(rules.judge_pairs, *catalogue.with_seconds(*catalogue.JUDGED)),
        *of(rules.predict_in_folds, *preference.methods_in_folds(dataset)),
    ]
    return [path for path in paths if path.endswith(".parquet")]


rule analyse_preference:
    input:
        artifacts=[
            *(path for dataset in preference.datasets for path in preference_artifacts(dataset)),
            *outputs_of(rules.recover_tastes, cell=preference.cells()),
        ],
