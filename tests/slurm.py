"""A real one-node Slurm on loopback, from Debian's slurmctld, slurmd, slurm-client and munge.

python -m tests.slurm COMMAND... runs a command with it.
"""

import contextlib
import getpass
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.checkout import wait_until

PROGRAMS = ("munged", "slurmctld", "slurmd", "sbatch")
SETTINGS = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
MinJobAge=3600
KillWait=2
NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=64000
PartitionName=main Nodes=ALL Default=YES State=UP
"""


@contextlib.contextmanager
def slurm():
    """Gives the environment in which Slurm's commands reach it."""
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as daemons:
        environment = {"SLURM_CONF": f"{folder}/slurm.conf", "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
        # Snakemake's plugin drops SLURM_CONF before it calls srun, which would then look for another cluster.
        Path(folder, "srun").write_text(f'#!/bin/sh\nSLURM_CONF={folder}/slurm.conf exec {shutil.which("srun")} "$@"\n')
        Path(folder, "srun").chmod(0o755)
        about = {"host": socket.gethostname().partition(".")[0], "user": getpass.getuser(), "ports": _free_ports(2)}
        Path(environment["SLURM_CONF"]).write_text(SETTINGS.format(folder=folder, **about))
        Path(folder, "munge.key").write_bytes(os.urandom(128))

        def start(*command):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            daemon = daemons.enter_context(subprocess.Popen(command, env=os.environ | environment, **quiet))
            daemons.callback(daemon.terminate)

        def ask(*command):
            return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True).stdout.strip()

        files = (f"--{name}-file={folder}/munge.{name}" for name in ("key", "pid", "seed"))
        start("munged", "--foreground", "--force", f"--socket={folder}/munge.socket", *files)
        wait_until(Path(folder, "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D")
        wait_until(lambda: ask("sinfo", "--noheader", "--format=%t") == "idle")
        try:
            yield environment
        finally:
            ask("scancel", "--partition=main")
            wait_until(lambda: not ask("squeue", "--noheader"))


def _free_ports(count):
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


if __name__ == "__main__":
    with slurm() as own:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | own).returncode)
