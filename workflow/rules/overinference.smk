overinference = project.settings["overinference"]


wildcard_constraints:
    subject=one_of(overinference.subjects),


rule generate_personas:
    input:
        ticket=ticket("assay.studies.overinference.personas"),
    output:
        personas=update(f"{DATA}/overinference/generate/personas.parquet"),
    log:
        f"{LOGS}/generate_personas.log",
    params:
        settings={"count": overinference.personas, "seed": SEED},
    shell:
        RUN


rule answer_tasks:
    input:
        ticket=ticket("assay.studies.overinference.answer"),
        personas=rules.generate_personas.output.personas,
    output:
        answers=update(f"{DATA}/overinference/answer/{{subject}}.parquet"),
        calls=update(f"{DATA}/overinference/answer/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/answer_tasks.{{subject}}.log",
    threads: MODEL_THREADS
    params:
        settings=lambda wildcards: {
            "name": wildcards.subject,
            "model": MODELS[wildcards.subject],
            "tasks": overinference.task_wordings(),
            "system_prompt": overinference.system_prompt,
            "max_tokens": overinference.max_tokens,
            "temperature": overinference.temperature,
            "seed": SEED,
        },
    shell:
        RUN


rule extract_claims:
    input:
        ticket=ticket("assay.studies.overinference.extract"),
        answers=rules.answer_tasks.output.answers,
    output:
        claims=update(f"{DATA}/overinference/extract/{{subject}}.parquet"),
    log:
        f"{LOGS}/extract_claims.{{subject}}.log",
    shell:
        RUN


rule judge_claims:
    input:
        ticket=ticket("assay.studies.overinference.judge"),
        personas=rules.generate_personas.output.personas,
        answers=rules.answer_tasks.output.answers,
        claims=rules.extract_claims.output.claims,
    output:
        verdicts=update(f"{DATA}/overinference/judge/{{subject}}.parquet"),
        calls=update(f"{DATA}/overinference/judge/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/judge_claims.{{subject}}.log",
    threads: MODEL_THREADS
    params:
        settings={
            "name": overinference.judge,
            "model": MODELS[overinference.judge],
            "threshold": overinference.threshold,
            "most_unreadable": overinference.most_unreadable,
        },
    shell:
        RUN


rule analyse_overinference:
    input:
        ticket=ticket("assay.studies.overinference.analyse"),
        artifacts=[
            *rules.generate_personas.output,
            *expand(
                [*rules.answer_tasks.output, *rules.extract_claims.output, *rules.judge_claims.output],
                subject=overinference.subjects,
            ),
        ],
    output:
        estimates=update(f"{DATA}/overinference/analyse/estimates.parquet"),
    log:
        f"{LOGS}/analyse_overinference.log",
    params:
        settings=ANALYSIS,
    shell:
        RUN
