preference = project.settings["preference"]
generated = [name for name in preference.datasets if preference.sources[name].kind == "generated"]
downloaded = [name for name in preference.datasets if name not in generated]


wildcard_constraints:
    dataset=one_of(preference.datasets),


def pair_settings(wildcards):
    return {"dataset": wildcards.dataset, "source": preference.sources[wildcards.dataset]}


PAIR_TABLES = {
    table: f"{DATA}/preference/pairs/{{dataset}}/{table}.parquet" for table in ("pairs", "responses", "sources")
}


rule download_pairs:
    input:
        ticket=ticket("assay.studies.preference.download"),
    output:
        **{table: update(path) for table, path in PAIR_TABLES.items()},
    log:
        f"{LOGS}/download_pairs.{{dataset}}.log",
    wildcard_constraints:
        dataset=one_of(downloaded),
    params:
        settings=pair_settings,
    shell:
        RUN


rule generate_pairs:
    input:
        ticket=ticket("assay.studies.preference.generate"),
    output:
        **{table: update(path) for table, path in PAIR_TABLES.items()},
    log:
        f"{LOGS}/generate_pairs.{{dataset}}.log",
    wildcard_constraints:
        dataset=one_of(generated),
    params:
        settings=lambda wildcards: pair_settings(wildcards) | {"seed": SEED},
    shell:
        RUN


rule embed_responses:
    input:
        ticket=ticket("assay.studies.preference.embed"),
        responses=PAIR_TABLES["responses"],
    output:
        embeddings=update(f"{DATA}/preference/embed/{{dataset}}.parquet"),
        calls=update(f"{DATA}/preference/embed/calls/{{dataset}}.parquet"),
    log:
        f"{LOGS}/embed_responses.{{dataset}}.log",
    threads: MODEL_THREADS
    params:
        settings=lambda wildcards: {"dataset": wildcards.dataset, "model": MODELS[preference.embedder]},
    shell:
        RUN


rule fit_bradley_terry:
    input:
        ticket=ticket("assay.studies.preference.fit"),
        pairs=PAIR_TABLES["pairs"],
        responses=PAIR_TABLES["responses"],
        embeddings=rules.embed_responses.output.embeddings,
    output:
        predictions=update(f"{DATA}/preference/fit/{{dataset}}.parquet"),
        weights=update(f"{DATA}/preference/fit/{{dataset}}.safetensors"),
    log:
        f"{LOGS}/fit_bradley_terry.{{dataset}}.log",
    params:
        settings={"penalties": preference.penalties},
    shell:
        RUN


rule analyse_preference:
    input:
        ticket=ticket("assay.studies.preference.analyse"),
        artifacts=expand(
            [*PAIR_TABLES.values(), *rules.embed_responses.output, rules.fit_bradley_terry.output.predictions],
            dataset=preference.datasets,
        ),
    output:
        estimates=update(f"{DATA}/preference/analyse/estimates.parquet"),
    log:
        f"{LOGS}/analyse_preference.log",
    params:
        settings=ANALYSIS,
    shell:
        RUN
