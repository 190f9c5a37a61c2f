"""A project in a folder of its own, driven through the commands that a user would type."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
from dataclasses import asdict, dataclass
from graphlib import TopologicalSorter
from pathlib import Path

from assay.cli.init import init
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.plan import plan
from assay.pipeline.runner import run_job

REPOSITORY = Path(__file__).parent.parent
TOY = Path(__file__).parent / "toy"
STUDIES = ("overinference", "preference", "reversal", "collapse")
COMMANDS = {"snakemake": ("snakemake", "--cores", "16"), "dvc": ("dvc", "repro")}
SMOKE = (*COMMANDS["snakemake"], "--config", "preset=smoke")
COMMITTER = {f"GIT_{role}_{part}": "test" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}


@dataclass
class Checkout:
    root: Path
    programs: Path = Path(sys.executable).parent

    @classmethod
    def of_the_real_studies(cls, root):
        init(root)
        return cls(root)

    @classmethod
    def of_the_toy_study(cls, root):
        checkout = cls.of_the_real_studies(root)
        shutil.copy(TOY / "params.yaml", root)
        shutil.copytree(TOY / "studies", root / "studies")
        checkout.edit(".gitignore", "/logs/", "/logs/\n/work.log")
        return checkout

    @classmethod
    def of_assay_itself(cls, root):
        """As a fresh clone would be, were the working tree committed."""
        names = cls(REPOSITORY).call("git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
        for name in (name for name in names if (REPOSITORY / name).exists()):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, root / name, follow_symlinks=False)
        cls(root).call("git", "init", "-q")
        cls(root).commit()
        return cls(root)

    def copy_to(self, root):
        return Checkout(Path(shutil.copytree(self.root, root, symlinks=True)), self.programs)

    def __truediv__(self, name):
        return self.root / name

    def edit(self, name, old, new):
        text = (self / name).read_text()
        assert old in text
        (self / name).write_text(text.replace(old, new))

    def environment(self, **extra):
        path = f"{self.programs}{os.pathsep}{extra.pop('PATH', os.environ['PATH'])}"
        inherited = {name: value for name, value in os.environ.items() if name != "ASSAY_CACHE"}
        return inherited | COMMITTER | {"PATH": path, "DVC_SITE_CACHE_DIR": str(self / ".dvc/tmp/site")} | extra

    def call(self, *command, fails=False, **environment):
        """Everything that the command printed."""
        done = subprocess.run(
            command,
            cwd=self.root,
            env=self.environment(**environment),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert bool(done.returncode) == fails, done.stdout
        return done.stdout

    def start(self, *command, **environment):
        """In a process group of its own, so that a test can kill it whole."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(
            command, cwd=self.root, env=self.environment(**environment), start_new_session=True, **quiet
        )

    def work(self, *command):
        """The toy stages that really ran."""
        log = self / "work.log"
        log.write_text("")
        self.call(*command)
        return sorted(log.read_text().split())

    def stale(self, *flags):
        """The jobs whose receipts do not match, by the plan that both Snakemake and DVC follow. None is run."""
        with contextlib.chdir(self.root):
            return sorted(job.name for job, problems in plan(flags) if problems)

    def jobs_done(self, *command):
        return set(re.findall(r"(?m)^(\S+): done in", self.call(*command)))

    def commit(self):
        self.call("git", "add", "-A")
        self.call("git", "commit", "-qm", "Record a run")

    def results(self):
        """The bytes of every artifact, receipt, table and figure."""
        files = (path for folder in ("data", "reports") for path in (self / folder).rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}


def command_for(job):
    """What Snakemake runs for the job. The error of a failed one is left in ticket.failed."""
    Path("ticket.json").write_text(json.dumps(asdict(job) | {"owner": None}))
    return sys.executable, "-m", "assay.pipeline", "ticket.json"


def in_order(jobs):
    jobs = {job.name: job for job in jobs}
    makers = {path: name for name, job in jobs.items() for path in job.outputs.values()}
    before = {name: [makers[path] for _, path in job.input_paths()] for name, job in jobs.items()}
    return [jobs[name] for name in TopologicalSorter(before).static_order()]


def scorecard_of(study, settings, meddle=lambda job: None):
    """Runs a study's real stages in this process and folder, up to its verdicts. `meddle` is called after each job."""
    if not Path("params.yaml").exists():
        init(Path())
    Path("local.yaml").write_text(json.dumps({"studies": [study], "statistics": {"resamples": 200}} | settings))
    for job in in_order(job for job, _ in plan([f"analyse_{study}", "--configfile", "local.yaml"])):
        run_job(job)
        meddle(job)
    rows = read_artifact(Path(f"data/quick/{study}/analyse/scorecard.parquet")).to_dicts()
    return {row["name"]: row for row in rows}


def decided(scorecard):
    return {name: row["verdict"] for name, row in scorecard.items() if row["verdict"] in ("supported", "contradicted")}


def failed_checks(row):
    return {check["name"] for check in row["checks"] if not check["passed"]}


def the_one_error(output):
    assert "Traceback" not in output, output
    [message] = [line for line in output.splitlines() if line.startswith("error: ")]
    return message.removeprefix("error: ")


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
