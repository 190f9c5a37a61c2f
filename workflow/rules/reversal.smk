from assay.pipeline.files import seed_for
from assay.studies.reversal.learner.options import Network, Placement, Training
from assay.studies.reversal.world.options import Text, World

reversal = project.settings["reversal"]
REVERSAL, REVERSAL_STAGES = f"{DATA}/reversal", "assay.studies.reversal"
WORLD_CELLS = {cell.world: cell for cell in reversal.cells}
MODEL_CELLS = {cell.model: cell for cell in reversal.cells}
RUN_CELLS = {cell.run: cell for cell in reversal.cells}
PRETRAINED = {cell.recipe.pretrained for cell in reversal.cells} - {None}


wildcard_constraints:
    world=one_of(WORLD_CELLS),
    learner=one_of(MODEL_CELLS),
    run=one_of(RUN_CELLS),


def world_of(cell):
    return {"relations": reversal.relations, "world": cell.recipe.part(World)}


def training_of(cell):
    return world_of(cell) | {"seed": seed_for(SEED, "reversal", cell.seed), "placement": Placement(device=reversal.device)}


def world_settings(wildcards):
    return world_of(WORLD_CELLS[wildcards.world]) | {"name": wildcards.world, "seed": SEED}


rule generate_graphs:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.generate"),
    output:
        graphs=update(f"{REVERSAL}/graphs/{{world}}.parquet"),
    log:
        f"{LOGS}/generate_graphs.{{world}}.log",
    resources:
        **needs(),
    params:
        settings=world_settings,
    shell:
        RUN


rule write_questions:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.examination"),
        graphs=rules.generate_graphs.output.graphs,
    output:
        questions=update(f"{REVERSAL}/questions/{{world}}.parquet"),
    log:
        f"{LOGS}/write_questions.{{world}}.log",
    resources:
        **needs(),
    params:
        settings=world_settings,
    shell:
        RUN


rule adapt_pretrained:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.adapt"),
    output:
        weights=update(f"{REVERSAL}/pretrained/{{pretrained}}/{{world}}.safetensors"),
    log:
        f"{LOGS}/adapt_pretrained.{{pretrained}}.{{world}}.log",
    wildcard_constraints:
        pretrained=one_of(PRETRAINED),
    resources:
        **needs(memory_gb=4),
    params:
        settings=lambda wildcards: world_of(WORLD_CELLS[wildcards.world]) | {"model": MODELS[wildcards.pretrained]},
    shell:
        RUN


def starting_weights(wildcards):
    cell = MODEL_CELLS[wildcards.learner]
    return outputs_of(rules.adapt_pretrained, pretrained=PRETRAINED & {cell.recipe.pretrained}, world=[cell.world])


def transformer_settings(wildcards):
    cell = MODEL_CELLS[wildcards.learner]
    parts = {kind.__name__.lower(): cell.recipe.part(kind) for kind in (Text, Network, Training)}
    return training_of(cell) | parts | {"name": cell.model, "snapshots": cell.recipe.snapshots}


rule train_transformer:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.train"),
        graphs=lambda wildcards: f"{REVERSAL}/graphs/{MODEL_CELLS[wildcards.learner].world}.parquet",
        start=starting_weights,
    output:
        weights=update(f"{REVERSAL}/train/{{learner}}.safetensors"),
        losses=update(f"{REVERSAL}/train/{{learner}}.parquet"),
    log:
        f"{LOGS}/train_transformer.{{learner}}.log",
    threads: lambda wildcards: model_threads(wildcards) if MODEL_CELLS[wildcards.learner].recipe.pretrained else 1
    resources:
        **needs(hours=48, memory_gb=12, trains=True),
    params:
        settings=transformer_settings,
    shell:
        RUN


def question_settings(wildcards):
    cell = RUN_CELLS[wildcards.run]
    return training_of(cell) | picked(cell.recipe, "finetuning", "reads_context") | {"name": cell.run}


rule ask_transformer:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.ask"),
        graphs=lambda wildcards: f"{REVERSAL}/graphs/{RUN_CELLS[wildcards.run].world}.parquet",
        questions=lambda wildcards: f"{REVERSAL}/questions/{RUN_CELLS[wildcards.run].world}.parquet",
        weights=lambda wildcards: f"{REVERSAL}/train/{RUN_CELLS[wildcards.run].model}.safetensors",
    output:
        **{table: update(f"{REVERSAL}/ask/{{run}}/{table}.parquet") for table in ("responses", "learning", "lens")},
    log:
        f"{LOGS}/ask_transformer.{{run}}.log",
    resources:
        **needs(hours=8, memory_gb=12, trains=True),
    params:
        settings=question_settings,
    shell:
        RUN


rule list_runs:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.design"),
    output:
        runs=update(f"{REVERSAL}/design/runs.parquet"),
    log:
        f"{LOGS}/list_runs.log",
    resources:
        **needs(),
    params:
        settings={
            "rows": [
                picked(arm, "experiment", "series", "factor", "level")
                | picked(cell, "run", "model", "seed")
                | {"arm": arm.name, "place": place}
                for place, arm in enumerate(reversal.arms)
                for cell in arm.cells
            ]
        },
    shell:
        RUN


rule analyse_reversal:
    input:
        ticket=ticket(f"{REVERSAL_STAGES}.analyse"),
        artifacts=[
            *outputs_of(rules.list_runs, rules.generate_graphs, rules.write_questions, world=WORLD_CELLS),
            *(path for path in outputs_of(rules.train_transformer, learner=MODEL_CELLS) if path.endswith(".parquet")),
            *outputs_of(rules.ask_transformer, run=RUN_CELLS),
        ],
    output:
        estimates=update(f"{REVERSAL}/analyse/estimates.parquet"),
        scorecard=update(f"{REVERSAL}/analyse/scorecard.parquet"),
    log:
        f"{LOGS}/analyse_reversal.log",
    resources:
        **needs(memory_gb=8),
    params:
        settings=ANALYSIS,
    shell:
        RUN
