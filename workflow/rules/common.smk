# What every rule file uses.
import gc
import itertools

# Snakemake has imported much that is never garbage. Not scanning it again shortens every run.
gc.freeze()

from assay.pipeline.errors import AssayError, suggestion
from assay.pipeline.receipts import Job
from assay.pipeline.session import RUN, SHARD_MARK, Session, exit_on_error, one_of
from assay.pipeline.settings import UserFile, as_recorded

with exit_on_error():
    from assay.project import load_project

    # Snakemake has read these files with PyYAML, and DVC would read them differently.
    project = load_project(workflow.config_settings.configfiles, workflow.config_settings.config)

session = Session(workflow, project.page, [text for texts in project.warnings().values() for text in texts])
ticket = session.ticket



class Models(dict):
    def __missing__(self, name):
        with exit_on_error():
            raise AssayError(f'The settings name the model "{name}", which is not under models. {suggestion(name, self)}')


DATA, LOGS = project.data, project.logs
MODELS, SEED = Models(project.shared.models), project.shared.seed
ANALYSIS = {"statistics": project.shared.statistics, "seed": SEED}
needs = project.shared.cluster.needs
INFERENCE = needs(hours=8, memory_gb=1, model_copies=1)


def model_threads(wildcards):
    return session.model_threads(project.shared.cluster.threads)


def in_shards():
    return session.shards(project.shared.cluster.shards_for)


def outputs_of(*wanted, **wildcards):
    """Every output of these rules, for each combination of the wildcards' values."""
    jobs = [dict(zip(wildcards, values)) for values in itertools.product(*wildcards.values())]
    paths = (str(path).format(**job) for rule in wanted for job in jobs for path in rule.output)
    return list(dict.fromkeys(paths))


def picked(section, *names):
    return {name: getattr(section, name) for name in names}


# Shards run the stage side by side, each taking the batches that no other has. The job itself then reads the cache.
rule infer_shard:
    input:
        ticket=lambda wildcards: str(session.ticket_of(wildcards.job)),
        files=lambda wildcards: [path for _, path in Job.read(session.ticket_of(wildcards.job)).input_paths()],
    output:
        touch(SHARD_MARK),
    wildcard_constraints:
        shard=r"\d+",
    threads: model_threads
    resources:
        **INFERENCE,
    shell:
        RUN + " --shard {wildcards.shard}"
