from assay.studies.preference import catalogue

preference = project.settings["preference"]
PREFERENCE, PREFERENCE_STAGES = f"{DATA}/preference", "assay.studies.preference"


wildcard_constraints:
    dataset=one_of(preference.sources),


def sources_of(*kinds):
    return one_of(name for name, source in preference.sources.items() if source.kind in kinds)


def pair_settings(wildcards):
    return {"dataset": wildcards.dataset, "source": preference.sources[wildcards.dataset]}


def method_file(kind, dataset="{dataset}", method="{method}"):
    name = f"{method}.safetensors" if kind == "weights" else f"{method}.parquet"
    return f"{PREFERENCE}/methods/{dataset}/" + (name if kind == "predictions" else f"{kind}/{name}")


def method_outputs(*kinds):
    return {kind: update(method_file(kind)) for kind in ("predictions", "checks", *kinds)}


PAIR_TABLES = {
    table: f"{PREFERENCE}/pairs/{{dataset}}/{table}.parquet" for table in ("pairs", "texts", "groups", "sources")
}
EMBEDDED = [PAIR_TABLES["pairs"], PAIR_TABLES["texts"], f"{PREFERENCE}/embed/{{dataset}}.parquet"]


rule download_pairs:
    localrule: True
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.data.download"),
    output:
        **{table: update(path) for table, path in PAIR_TABLES.items()},
    log:
        f"{LOGS}/download_pairs.{{dataset}}.log",
    wildcard_constraints:
        dataset=sources_of("hub", "folder"),
    resources:
        **needs(),
    params:
        settings=pair_settings,
    shell:
        RUN


rule split_pairs:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.data.own_pairs"),
    output:
        **{table: update(path) for table, path in PAIR_TABLES.items()},
    log:
        f"{LOGS}/split_pairs.{{dataset}}.log",
    wildcard_constraints:
        dataset=sources_of("file"),
    resources:
        **needs(),
    params:
        settings=lambda wildcards: pair_settings(wildcards) | {"seed": SEED},
    shell:
        RUN


rule generate_pairs:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.data.generate"),
    output:
        **{table: update(path) for table, path in PAIR_TABLES.items()},
    log:
        f"{LOGS}/generate_pairs.{{dataset}}.log",
    wildcard_constraints:
        dataset=sources_of("generated"),
    resources:
        **needs(),
    params:
        settings=lambda wildcards: pair_settings(wildcards) | {"seed": SEED},
    shell:
        RUN


rule embed_texts:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.data.embed"),
        shards=in_shards(),
        texts=PAIR_TABLES["texts"],
    output:
        embeddings=update(EMBEDDED[2]),
        calls=update(f"{PREFERENCE}/embed/calls/{{dataset}}.parquet"),
    log:
        f"{LOGS}/embed_texts.{{dataset}}.log",
    threads: model_threads
    priority: 1
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {"dataset": wildcards.dataset, "model": MODELS[preference.embedder]},
    shell:
        RUN


def outside_settings(wildcards):
    own = preference.own_methods.get(wildcards.method)
    return {"method": wildcards.method, "own": own, "model": MODELS.get(getattr(own, "model", None)), "seed": SEED}


rule score_pairs:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.methods.outside"),
        data=EMBEDDED,
    output:
        **method_outputs("calls"),
    log:
        f"{LOGS}/score_pairs.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=one_of([catalogue.LONGER, *preference.own_methods]),
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=outside_settings,
    shell:
        RUN


rule fit_bradley_terry:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.methods.fit_linear"),
        data=EMBEDDED,
    output:
        **method_outputs("trials", "weights"),
    log:
        f"{LOGS}/fit_bradley_terry.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=one_of(catalogue.LINEAR),
    resources:
        **needs(memory_gb=4),
    params:
        settings=lambda wildcards: {
            "method": wildcards.method,
            "with_length": catalogue.LINEAR[wildcards.method],
            "penalties": preference.penalties,
        },
    shell:
        RUN


def pretrained_weights(wildcards):
    if wildcards.method != catalogue.PRETRAINED:
        return []
    return [method_file("weights", preference.pretraining[wildcards.dataset], "epipersona")]


rule train_reward:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.methods.train_frozen"),
        data=EMBEDDED,
        start=pretrained_weights,
    output:
        **method_outputs("trials", "weights"),
    log:
        f"{LOGS}/train_reward.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=one_of([*catalogue.NETWORKS, catalogue.PRETRAINED]),
    resources:
        **needs(hours=4, memory_gb=4),
    params:
        settings=lambda wildcards: {
            **picked(preference, "persona", "training"),
            "method": wildcards.method,
            "network": wildcards.method.removesuffix("-pretrained"),
            "windows": sorted(set(preference.windows)) if wildcards.method == "epipersona" else [],
            "embedder": MODELS[preference.embedder],
            "seed": SEED,
        },
    shell:
        RUN


rule train_lora:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.methods.train_lora"),
        data=EMBEDDED,
    output:
        **method_outputs("trials", "weights", "calls"),
    log:
        f"{LOGS}/train_lora.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=catalogue.LORA,
    threads: model_threads
    resources:
        **needs(hours=48, model_copies=3),
    params:
        settings=lambda wildcards: {
            **picked(preference.lora, "adapter", "training", "subsample", "most_characters"),
            "method": wildcards.method,
            "model": MODELS[preference.lora.model],
            "persona": preference.persona,
            "seed": SEED,
        },
    shell:
        RUN


JUDGING = {**picked(preference.judging, "subsample", "most_characters", "field_tokens"), "seed": SEED}


rule teach_profiles:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.judged.teach"),
        shards=in_shards(),
        data=EMBEDDED,
    output:
        fields=update(f"{PREFERENCE}/teach/{{dataset}}.parquet"),
        calls=update(f"{PREFERENCE}/teach/calls/{{dataset}}.parquet"),
    log:
        f"{LOGS}/teach_profiles.{{dataset}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            **JUDGING,
            **picked(preference.judging, "examples", "most_unreadable"),
            "model": MODELS[preference.judging.teacher],
        },
    shell:
        RUN


rule train_student:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.judged.train_student"),
        data=EMBEDDED,
        persona=lambda wildcards: method_file("weights", wildcards.dataset, catalogue.STUDENTS[wildcards.method]),
        fields=rules.teach_profiles.output.fields,
    output:
        profiles=update(f"{PREFERENCE}/student/{{dataset}}/{{method}}.parquet"),
        conditioning=update(f"{PREFERENCE}/student/{{dataset}}/conditioning/{{method}}.parquet"),
        trials=update(f"{PREFERENCE}/student/{{dataset}}/trials/{{method}}.parquet"),
        weights=update(f"{PREFERENCE}/student/{{dataset}}/weights/{{method}}.safetensors"),
    log:
        f"{LOGS}/train_student.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=one_of(catalogue.STUDENTS),
    threads: model_threads
    resources:
        **needs(hours=48, model_copies=2),
    params:
        settings=lambda wildcards: {
            **JUDGING,
            **picked(preference.judging, "adapter", "training"),
            "method": wildcards.method,
            "model": MODELS[preference.judging.student],
        },
    shell:
        RUN


def student_profiles(wildcards):
    return outputs_of(rules.train_student, dataset=[wildcards.dataset], method={wildcards.method} & {*catalogue.STUDENTS})[:1]


rule judge_pairs:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.judged.judge_pairs"),
        shards=in_shards(),
        data=EMBEDDED,
        profiles=student_profiles,
    output:
        **method_outputs("calls"),
    log:
        f"{LOGS}/judge_pairs.{{dataset}}.{{method}}.log",
    wildcard_constraints:
        method=one_of(catalogue.JUDGED),
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            **JUDGING,
            **picked(preference.judging, "examples", "candidates", "most_unreadable"),
            "method": wildcards.method,
            "briefing": catalogue.BRIEFINGS.get(wildcards.method),
            "model": MODELS[preference.judging.judge],
            "writer": MODELS[preference.judging.teacher] if wildcards.method in catalogue.WRITTEN else None,
        },
    shell:
        RUN


rule cross_validate:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.methods.folds"),
        data=EMBEDDED,
    output:
        predictions=update(f"{PREFERENCE}/folds/{{dataset}}.parquet"),
    log:
        f"{LOGS}/cross_validate.{{dataset}}.log",
    resources:
        **needs(memory_gb=4),
    params:
        settings={"penalties": preference.penalties, "seed": SEED},
    shell:
        RUN


rule describe_targets:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.diagnostics.targets"),
        data=EMBEDDED,
        groups=PAIR_TABLES["groups"],
    output:
        targets=update(f"{PREFERENCE}/targets/{{dataset}}.parquet"),
    log:
        f"{LOGS}/describe_targets.{{dataset}}.log",
    resources:
        **needs(),
    params:
        settings={"fewest_users": preference.fewest_users},
    shell:
        RUN


rule examine_codes:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.diagnostics.codes"),
        data=EMBEDDED,
        groups=PAIR_TABLES["groups"],
        weights=method_file("weights", method="epipersona"),
    output:
        codes=update(f"{PREFERENCE}/codes/{{dataset}}.parquet"),
        personas=update(f"{PREFERENCE}/codes/personas/{{dataset}}.parquet"),
    log:
        f"{LOGS}/examine_codes.{{dataset}}.log",
    resources:
        **needs(memory_gb=4),
    params:
        settings={"seed": SEED},
    shell:
        RUN


rule recover_tastes:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.diagnostics.recover"),
        data=lambda wildcards: [path.format(dataset=preference.recovery.of) for path in EMBEDDED],
    output:
        recovery=update(f"{PREFERENCE}/recovery/{{cell}}.parquet"),
    log:
        f"{LOGS}/recover_tastes.{{cell}}.log",
    wildcard_constraints:
        cell=one_of(preference.cells()),
    resources:
        **needs(memory_gb=4),
    params:
        settings=lambda wildcards: {
            "persona": preference.persona,
            "training": preference.training.model_copy(update={"trials": preference.training.trials[:1], "seeds": 1}),
            "cell": wildcards.cell,
            "source": preference.cells()[wildcards.cell],
            "seed": SEED,
        },
    shell:
        RUN


def preference_artifacts(dataset):
    methods = preference.methods_for(dataset)

    def of(rule, *names):
        return outputs_of(rule, dataset=[dataset], method=[name for name in names if name in methods])

    paths = [
        *outputs_of(rules.download_pairs, rules.embed_texts, rules.describe_targets, dataset=[dataset]),
        *of(rules.score_pairs, catalogue.LONGER, *preference.own_methods),
        *of(rules.fit_bradley_terry, *catalogue.LINEAR),
        *(of(rules.cross_validate, "bradley-terry-length") if preference.sources[dataset].kind != "generated" else []),
        *of(rules.train_reward, *catalogue.NETWORKS, catalogue.PRETRAINED),
        *of(rules.examine_codes, "epipersona"),
        *of(rules.train_lora, catalogue.LORA),
        *of(rules.teach_profiles, *catalogue.STUDENTS),
        *of(rules.train_student, *catalogue.STUDENTS),
        *of(rules.judge_pairs, *catalogue.JUDGED),
    ]
    return [path for path in paths if path.endswith(".parquet")]


rule analyse_preference:
    input:
        ticket=ticket(f"{PREFERENCE_STAGES}.analyse"),
        artifacts=[
            *(path for dataset in preference.datasets for path in preference_artifacts(dataset)),
            *outputs_of(rules.recover_tastes, cell=preference.cells()),
        ],
    output:
        estimates=update(f"{PREFERENCE}/analyse/estimates.parquet"),
        scorecard=update(f"{PREFERENCE}/analyse/scorecard.parquet"),
    log:
        f"{LOGS}/analyse_preference.log",
    resources:
        **needs(memory_gb=8),
    params:
        settings=ANALYSIS,
    shell:
        RUN
