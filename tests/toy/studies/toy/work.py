import time
from pathlib import Path


def count_work(name):
    with Path("work.log").open("a") as log:
        log.write(f"{name}\n")


def obey_faults(name, output):
    """A test asks for a fault by making a file. Each strikes after the stage has begun to write."""
    for fault in Path().glob(f"{name}.*.fault"):
        output.write_text("half")
        if "fail" in fault.name:
            raise RuntimeError("planted fault")
        if "full" in fault.name:
            Path("/dev/full").write_text("more")
        Path("stalled").touch()
        time.sleep(60)
