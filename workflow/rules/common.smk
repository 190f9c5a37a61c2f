# What every rule file uses.
import gc
import itertools

# Snakemake has imported much that is never garbage. Not scanning it again shortens every run.
gc.freeze()

from assay.pipeline.machine import model_threads
from assay.pipeline.session import RUN, Session, exit_on_error, one_of
from assay.pipeline.settings import UserFile, as_recorded

with exit_on_error():
    from assay.project import load_project

    # Snakemake has read these files with PyYAML, and DVC would read them differently.
    project = load_project(workflow.config_settings.configfiles, workflow.config_settings.config)

session = Session(workflow, project.page, [text for texts in project.warnings().values() for text in texts])
ticket = session.ticket

DATA, LOGS = project.data, project.logs
MODELS, SEED = project.shared.models, project.shared.seed
MODEL_THREADS = model_threads()
ANALYSIS = {"statistics": project.shared.statistics, "seed": SEED}


def outputs_of(*wanted, **wildcards):
    """Every output of these rules, for each combination of the wildcards' values."""
    jobs = [dict(zip(wildcards, values)) for values in itertools.product(*wildcards.values())]
    paths = (str(path).format(**job) for rule in wanted for job in jobs for path in rule.output)
    return list(dict.fromkeys(paths))


def picked(section, *names):
    return {name: getattr(section, name) for name in names}
