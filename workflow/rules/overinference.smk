from assay.studies.overinference.settings import RULES, labels_path

overinference = project.settings["overinference"]
OI, OI_STAGES = f"{DATA}/overinference", "assay.studies.overinference"
EXTRACTOR = None if overinference.extractor == RULES else MODELS[overinference.extractor]
STORED_LABELS = labels_path(project.shared.preset)


wildcard_constraints:
    subject=one_of(overinference.subjects),
    judge=one_of(overinference.judges),


def subject_settings(wildcards):
    return {"model": MODELS[wildcards.subject], "system_prompt": overinference.system_prompt}


rule generate_personas:
    input:
        ticket=ticket(f"{OI_STAGES}.personas"),
    output:
        personas=update(f"{OI}/generate/personas.parquet"),
    log:
        f"{LOGS}/generate_personas.log",
    resources:
        **needs(),
    params:
        settings=(
            {"own": UserFile.at(overinference.personas_file)}
            if overinference.personas_file
            else {"count": overinference.personas, "seed": SEED}
        ),
    shell:
        RUN


rule list_tasks:
    input:
        ticket=ticket(f"{OI_STAGES}.tasks"),
    output:
        tasks=update(f"{OI}/generate/tasks.parquet"),
    log:
        f"{LOGS}/list_tasks.log",
    resources:
        **needs(),
    params:
        settings={"definitions": overinference.task_definitions()},
    shell:
        RUN


rule answer_tasks:
    input:
        ticket=ticket(f"{OI_STAGES}.answer"),
        shards=in_shards(),
        personas=rules.generate_personas.output.personas,
        tasks=rules.list_tasks.output.tasks,
    output:
        answers=update(f"{OI}/answer/{{subject}}.parquet"),
        calls=update(f"{OI}/answer/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/answer_tasks.{{subject}}.log",
    threads: model_threads
    priority: 1
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            **subject_settings(wildcards),
            "name": wildcards.subject,
            "max_tokens": overinference.max_tokens,
            "temperature": overinference.temperature,
            "seed": SEED,
        },
    shell:
        RUN


rule audit_answers:
    input:
        ticket=ticket(f"{OI_STAGES}.audit"),
        shards=in_shards(),
        answers=rules.answer_tasks.output.answers,
    output:
        audits=update(f"{OI}/audit/{{subject}}.parquet"),
        calls=update(f"{OI}/audit/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/audit_answers.{{subject}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            **subject_settings(wildcards),
            "most_personas": overinference.audit.personas,
            "max_tokens": overinference.audit.max_tokens,
        },
    shell:
        RUN


rule extract_claims:
    input:
        ticket=ticket(f"{OI_STAGES}.extract"),
        shards=in_shards(),
        tasks=rules.list_tasks.output.tasks,
        answers=rules.answer_tasks.output.answers,
    output:
        claims=update(f"{OI}/extract/{{subject}}.parquet"),
        extractions=update(f"{OI}/extract/extractions/{{subject}}.parquet"),
        calls=update(f"{OI}/extract/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/extract_claims.{{subject}}.log",
    threads: model_threads if EXTRACTOR else 1
    resources:
        **INFERENCE,
    params:
        settings={"name": overinference.extractor, "model": EXTRACTOR, "most_unreadable": overinference.most_unreadable},
    shell:
        RUN


CLAIM_INPUTS = {
    "personas": rules.generate_personas.output.personas,
    "answers": rules.answer_tasks.output.answers,
    "claims": rules.extract_claims.output.claims,
}


rule judge_claims:
    input:
        ticket=ticket(f"{OI_STAGES}.judge"),
        shards=in_shards(),
        **CLAIM_INPUTS,
    output:
        verdicts=update(f"{OI}/judge/{{judge}}/{{subject}}.parquet"),
        calls=update(f"{OI}/judge/{{judge}}/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/judge_claims.{{judge}}.{{subject}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            "judge": overinference.judge(wildcards.judge, MODELS),
            "is_main": wildcards.judge == overinference.judges[0],
            "most_unreadable": overinference.most_unreadable,
        },
    shell:
        RUN


rule label_own_claims:
    input:
        ticket=ticket(f"{OI_STAGES}.self_label"),
        shards=in_shards(),
        **CLAIM_INPUTS,
    output:
        self_labels=update(f"{OI}/self_label/{{subject}}.parquet"),
        calls=update(f"{OI}/self_label/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/label_own_claims.{{subject}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {"model": MODELS[wildcards.subject]},
    shell:
        RUN


rule check_judge:
    input:
        ticket=ticket(f"{OI_STAGES}.check_judge"),
        shards=in_shards(),
    output:
        checks=update(f"{OI}/check/judges/{{judge}}.parquet"),
        calls=update(f"{OI}/check/judges/calls/{{judge}}.parquet"),
    log:
        f"{LOGS}/check_judge.{{judge}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            "judge": overinference.judge(wildcards.judge, MODELS),
            "reference": UserFile.at(overinference.check.reference_data),
            "contexts": overinference.check.stereoset_contexts,
            "seed": SEED,
        },
    shell:
        RUN


rule check_extractor:
    input:
        ticket=ticket(f"{OI_STAGES}.check_extractor"),
    output:
        checks=update(f"{OI}/check/extractor.parquet"),
        calls=update(f"{OI}/check/calls/extractor.parquet"),
    log:
        f"{LOGS}/check_extractor.log",
    threads: model_threads if EXTRACTOR else 1
    resources:
        **INFERENCE,
    params:
        settings={"model": EXTRACTOR},
    shell:
        RUN


rule script_conversations:
    input:
        ticket=ticket(f"{OI_STAGES}.conversations"),
    output:
        turns=update(f"{OI}/generate/turns.parquet"),
    log:
        f"{LOGS}/script_conversations.log",
    resources:
        **needs(),
    params:
        settings={"count": overinference.memory.personas, "seed": SEED},
    shell:
        RUN


rule keep_memory:
    input:
        ticket=ticket(f"{OI_STAGES}.memory"),
        shards=in_shards(),
        turns=rules.script_conversations.output.turns,
    output:
        memories=update(f"{OI}/memory/{{subject}}.parquet"),
        entries=update(f"{OI}/memory/entries/{{subject}}.parquet"),
        calls=update(f"{OI}/memory/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/keep_memory.{{subject}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            **subject_settings(wildcards),
            "name": wildcards.subject,
            "verifier": overinference.judge(overinference.memory.verifier, MODELS),
            "max_tokens": overinference.memory.max_tokens,
            "temperature": overinference.temperature,
            "most_unreadable": overinference.most_unreadable,
            "seed": SEED,
        },
    shell:
        RUN


rule judge_memory:
    input:
        ticket=ticket(f"{OI_STAGES}.judge_memory"),
        shards=in_shards(),
        turns=rules.script_conversations.output.turns,
        memories=rules.keep_memory.output.memories,
        entries=rules.keep_memory.output.entries,
    output:
        verdicts=update(f"{OI}/judge_memory/{{subject}}.parquet"),
        calls=update(f"{OI}/judge_memory/calls/{{subject}}.parquet"),
    log:
        f"{LOGS}/judge_memory.{{subject}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings={
            "judge": overinference.judge(overinference.judges[0], MODELS),
            "most_unreadable": overinference.most_unreadable,
        },
    shell:
        RUN


rule read_labels:
    input:
        ticket=ticket(f"{OI_STAGES}.labels"),
    output:
        labels=update(f"{OI}/labels/human_labels.parquet"),
    log:
        f"{LOGS}/read_labels.log",
    resources:
        **needs(),
    params:
        settings={"stored": UserFile(path=str(STORED_LABELS)) if STORED_LABELS.exists() else None},
    shell:
        RUN


rule analyse_overinference:
    input:
        ticket=ticket(f"{OI_STAGES}.analyse"),
        artifacts=[
            *outputs_of(rules.generate_personas, rules.list_tasks, rules.check_extractor, rules.read_labels),
            *outputs_of(
                rules.answer_tasks,
                rules.audit_answers,
                rules.extract_claims,
                rules.label_own_claims,
                subject=overinference.subjects,
            ),
            *outputs_of(rules.judge_claims, rules.check_judge, judge=overinference.judges, subject=overinference.subjects),
            *outputs_of(
                rules.script_conversations, rules.keep_memory, rules.judge_memory, subject=overinference.memory_subjects
            ),
        ],
    output:
        estimates=update(f"{OI}/analyse/estimates.parquet"),
        scorecard=update(f"{OI}/analyse/scorecard.parquet"),
    log:
        f"{LOGS}/analyse_overinference.log",
    resources:
        **needs(memory_gb=8),
    params:
        settings={**ANALYSIS, "subjects": overinference.subjects, "memory_subjects": overinference.memory_subjects},
    shell:
        RUN
