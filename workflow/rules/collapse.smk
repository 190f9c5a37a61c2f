collapse = project.settings["collapse"]
COLLAPSE, COLLAPSE_STAGES = f"{DATA}/collapse", "assay.studies.collapse"
READABLE = [name for name in collapse.subjects if "read" in MODELS[name].ABILITIES]
SHARDS = range(collapse.shards)


wildcard_constraints:
    agent=one_of(collapse.subjects),
    shard=r"\d+",


def tables_in(folder, *names):
    return {name: update(f"{COLLAPSE}/{folder}/{name}.parquet") for name in names}


rule list_agent_tasks:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.tasks"),
    output:
        **tables_in("tasks", "tasks"),
    log:
        f"{LOGS}/list_agent_tasks.log",
    resources:
        **needs(),
    params:
        settings={"count": collapse.tasks, "file": UserFile.at(collapse.tasks_file)},
    shell:
        RUN


rule list_conditions:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.design"),
    output:
        **tables_in("design", "conditions", "contrasts"),
    log:
        f"{LOGS}/list_conditions.log",
    resources:
        **needs(),
    params:
        settings={
            "design": list(collapse.kept_conditions.items()),
            "factors": list(collapse.kept_factors.items()),
            "comparisons": collapse.comparisons,
            "seed": SEED,
        },
    shell:
        RUN


rule play_episodes:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.play"),
        tasks=rules.list_agent_tasks.output.tasks,
        conditions=rules.list_conditions.output.conditions,
    output:
        **tables_in("play/{agent}/{shard}", "episodes", "steps", "calls"),
    log:
        f"{LOGS}/play_episodes.{{agent}}.{{shard}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {
            "subject": wildcards.agent,
            "model": MODELS[wildcards.agent],
            "protocol": collapse.protocols.get(wildcards.agent),
            "shard": int(wildcards.shard),
            "seed": SEED,
        }
        | picked(collapse, "agent", "shards"),
    shell:
        RUN


rule trace_episodes:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.trace"),
        episodes=rules.play_episodes.output.episodes,
        steps=rules.play_episodes.output.steps,
    output:
        **tables_in("trace/{agent}/{shard}", "readings", "step_readings", "calls"),
    log:
        f"{LOGS}/trace_episodes.{{agent}}.{{shard}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {"model": MODELS[wildcards.agent], "windows": collapse.windows},
    shell:
        RUN


rule judge_endings:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.judge"),
        episodes=expand(str(rules.play_episodes.output.episodes), agent=collapse.subjects, shard=SHARDS),
        steps=expand(str(rules.play_episodes.output.steps), agent=collapse.subjects, shard=SHARDS),
    output:
        **tables_in("judge", "endings", "checks"),
    log:
        f"{LOGS}/judge_endings.log",
    resources:
        **needs(),
    shell:
        RUN


rule gather_stories:
    localrule: True
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.probes.stories"),
    output:
        **tables_in("stories", "stories"),
    log:
        f"{LOGS}/gather_stories.log",
    resources:
        **needs(),
    params:
        settings={"source": collapse.stories, "seed": SEED},
    shell:
        RUN


rule read_stories:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.probes.read"),
        shards=in_shards(),
        stories=rules.gather_stories.output.stories,
    output:
        **tables_in("states/{agent}", "states", "calls"),
    log:
        f"{LOGS}/read_stories.{{agent}}.log",
    threads: model_threads
    resources:
        **INFERENCE,
    params:
        settings=lambda wildcards: {"subject": wildcards.agent, "model": MODELS[wildcards.agent]},
    shell:
        RUN


rule fit_probes:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.probes.fit"),
        stories=rules.gather_stories.output.stories,
        states=rules.read_stories.output.states,
        readings=[f"{COLLAPSE}/trace/{{agent}}/{shard}/readings.parquet" for shard in SHARDS],
    output:
        **tables_in("probes/{agent}", "scores", "checks"),
    log:
        f"{LOGS}/fit_probes.{{agent}}.log",
    resources:
        **needs(memory_gb=4),
    params:
        settings={"seed": SEED},
    shell:
        RUN


rule tabulate_outcomes:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.tabulate"),
        episodes=rules.judge_endings.input.episodes,
        steps=rules.judge_endings.input.steps,
        endings=rules.judge_endings.output.endings,
        readings=expand(str(rules.trace_episodes.output.readings), agent=READABLE, shard=SHARDS),
        scores=expand(str(rules.fit_probes.output.scores), agent=READABLE),
    output:
        **tables_in("outcomes", "outcomes"),
    log:
        f"{LOGS}/tabulate_outcomes.log",
    resources:
        **needs(),
    shell:
        RUN


rule analyse_collapse:
    input:
        ticket=ticket(f"{COLLAPSE_STAGES}.analyse"),
        artifacts=[
            *outputs_of(rules.list_agent_tasks, rules.list_conditions, rules.judge_endings, rules.tabulate_outcomes),
            *outputs_of(rules.play_episodes, agent=collapse.subjects, shard=SHARDS),
            *outputs_of(rules.trace_episodes, rules.gather_stories, agent=READABLE, shard=SHARDS),
            *outputs_of(rules.read_stories, rules.fit_probes, agent=READABLE),
        ],
    output:
        **tables_in("analyse", "estimates", "scorecard"),
    log:
        f"{LOGS}/analyse_collapse.log",
    resources:
        **needs(memory_gb=8),
    params:
        settings=ANALYSIS
        | picked(collapse, "subjects", "margins")
        | {"readable": READABLE, "emotions": collapse.stories.emotions}
        | {"open_attempts": collapse.agent.most_attempts - collapse.agent.trigger.earliest},
    shell:
        RUN
