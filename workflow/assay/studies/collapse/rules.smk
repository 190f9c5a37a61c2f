from assay.studies.collapse.stages.ask_next_steps import AskNextSteps
from assay.studies.collapse.stages.fit_probes import FitProbes
from assay.studies.collapse.stages.gather_stories import GatherStories
from assay.studies.collapse.stages.list_agent_tasks import ListAgentTasks
from assay.studies.collapse.stages.list_conditions import ListConditions
from assay.studies.collapse.stages.play_episodes import PlayEpisodes
from assay.studies.collapse.stages.read_stories import ReadStories
from assay.studies.collapse.stages.tabulate_outcomes import TabulateOutcomes
from assay.studies.collapse.stages.trace_episodes import TraceEpisodes

collapse = project.settings["collapse"]
COLLAPSE = f"{DATA}/collapse"
LOCAL_AGENTS = [name for name in collapse.subjects if "read" in MODELS[name].ABILITIES]


wildcard_constraints:
    agent=one_of(collapse.subjects),


localrules:
    gather_stories,


def collapse_tables(folder, *names):
    return {name: f"{COLLAPSE}/{folder}/{name}.parquet" for name in names}


rule list_agent_tasks:
    output:
        **collapse_tables("tasks", "tasks"),
    params:
        settings=ListAgentTasks.of(count=collapse.tasks, file=UserFile.at(collapse.tasks_file)),


rule list_conditions:
    output:
        **collapse_tables("design", "conditions", "contrasts"),
    params:
        settings=ListConditions.of(
            collapse,
            design=list(collapse.kept_conditions.items()),
            factors=list(collapse.kept_factors.items()),
            crossing=collapse.kept_crossing,
            shuffles=list(collapse.added_shuffles.items()),
            controls=list(collapse.control_wordings.items()),
            seed=SEED,
        ),


rule play_episodes:
    input:
        tasks=rules.list_agent_tasks.output.tasks,
        conditions=rules.list_conditions.output.conditions,
    output:
        **collapse_tables("play/{agent}", "episodes", "steps", "calls"),
    params:
        settings=lambda job: PlayEpisodes.of(
            collapse, subject=job.agent, model=MODELS[job.agent], protocol=collapse.protocols.get(job.agent), seed=SEED
        ),


rule ask_next_steps:
    input:
        episodes=rules.play_episodes.output.episodes,
        conditions=rules.list_conditions.output.conditions,
    output:
        **collapse_tables("next/{agent}", "next_steps", "calls"),
    params:
        settings=lambda job: AskNextSteps.of(collapse, model=MODELS[job.agent], seed=SEED),


rule trace_episodes:
    input:
        episodes=rules.play_episodes.output.episodes,
        steps=rules.play_episodes.output.steps,
    output:
        **collapse_tables("trace/{agent}", "readings", "same_readings", "calls"),
    params:
        settings=lambda job: TraceEpisodes.of(collapse, model=MODELS[job.agent]),


rule judge_endings:
    input:
        episodes=expand(rules.play_episodes.output.episodes, agent=collapse.subjects),
        steps=expand(rules.play_episodes.output.steps, agent=collapse.subjects),
    output:
        **collapse_tables("judge", "endings", "checks"),


rule gather_stories:
    output:
        **collapse_tables("stories", "stories"),
    params:
        settings=GatherStories.of(source=collapse.stories, check_source=collapse.check_stories, seed=SEED),


rule read_stories:
    input:
        stories=rules.gather_stories.output.stories,
    output:
        **collapse_tables("states/{agent}", "states", "calls"),
    params:
        settings=lambda job: ReadStories.of(subject=job.agent, model=MODELS[job.agent]),


rule fit_probes:
    input:
        stories=rules.gather_stories.output.stories,
        states=rules.read_stories.output.states,
        readings=rules.trace_episodes.output.readings,
        same_readings=rules.trace_episodes.output.same_readings,
    output:
        **collapse_tables("probes/{agent}", "scores", "same_scores", "checks"),
    params:
        settings=FitProbes.of(seed=SEED),


rule tabulate_outcomes:
    input:
        episodes=expand(rules.play_episodes.output.episodes, agent=collapse.subjects),
        steps=expand(rules.play_episodes.output.steps, agent=collapse.subjects),
        endings=rules.judge_endings.output.endings,
        readings=expand(rules.trace_episodes.output.readings, agent=LOCAL_AGENTS),
        same_readings=expand(rules.trace_episodes.output.same_readings, agent=LOCAL_AGENTS),
        scores=expand(rules.fit_probes.output.scores, agent=LOCAL_AGENTS),
        same_scores=expand(rules.fit_probes.output.same_scores, agent=LOCAL_AGENTS),
    output:
        **collapse_tables("outcomes", "outcomes"),
    params:
        settings=TabulateOutcomes.of(collapse.windows, most_attempts=collapse.agent.most_attempts),


rule analyse_collapse:
    input:
        artifacts=[
            *outputs_of(rules.list_agent_tasks, rules.list_conditions, rules.judge_endings, rules.tabulate_outcomes),
            *outputs_of(rules.play_episodes, rules.ask_next_steps, agent=collapse.subjects),
            *outputs_of(rules.trace_episodes, rules.gather_stories, rules.read_stories, rules.fit_probes, agent=LOCAL_AGENTS),
        ],
