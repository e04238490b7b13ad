"""Kill runs, Dask workers and servers at 20 random moments, and check that nothing is lost.

Each harmed run must end with the parameters of an unbroken one. After every kill the journal
must still hold all that it held, the motion must load, and no child process may be left.
"""

import json
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from dask_processes import Cluster

from footwork import load_motion

IN_TWIN = ["--budget=900", "--set=search.population=6"]
ON_SERVER = ["--budget=120", "--set=search.population=4", "--backend=server", "--workers=1"]
dice = random.Random(int(sys.argv[1]) if sys.argv[1:] else 0)


class Victim:
    """A run of the command line, which can be started again and again."""

    def __init__(self, folder, *options):
        self.folder, self.options, self.kept = folder, options, b""

    def start(self, *options):
        command = ["-m", "footwork", "optimize", "walk", "--resume", f"--out={self.folder}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        self.process = psutil.Popen([sys.executable, *command, *self.options, *options], **quiet)
        return self

    def journal(self):
        file = self.folder / "journal.jsonl"
        return file.read_bytes().rpartition(b"\n")[0] if file.exists() else b""

    def wait_for_a_random_moment(self):
        before = self.journal()
        while self.journal() == before:
            assert self.process.poll() is None, self.process.stderr.read().decode()
            time.sleep(0.01)
        time.sleep(dice.uniform(0, 0.15))

    def kill(self, what, process, how=signal.SIGKILL):
        assert not (self.folder / "summary.json").exists(), "the run ended before its kill"
        template = [self.process, *self.process.children(recursive=True)]
        process.send_signal(how)
        if process is self.process:
            self.wait_until_gone(template)
        journal = self.journal()
        assert journal.startswith(self.kept)
        if journal:
            load_motion(self.folder)
        self.kept = journal
        print(f"{how.name} to {what}: {len(journal.splitlines())} batches kept", flush=True)

    def wait_until_gone(self, processes):
        assert b"Traceback" not in self.process.communicate()[1]
        deadline = time.monotonic() + 10
        while any(map(is_alive, processes)):
            assert time.monotonic() < deadline, "a process was left behind"
            time.sleep(0.05)

    def result(self):
        self.wait_until_gone(self.process.children(recursive=True))
        assert self.process.returncode == 0
        summary = json.loads((self.folder / "summary.json").read_text())
        return summary["parameters"], summary["simulated_seconds"]


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def kill_runs(home):
    run = Victim(home / "runs", *IN_TWIN)
    for _ in range(10):
        run.start(f"--workers={dice.randint(1, 3)}")
        if dice.random() < 0.25:
            time.sleep(dice.uniform(0.3, 1.8))  # while it loads, claims its folder or replays
        else:
            run.wait_for_a_random_moment()
        how = dice.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
        run.kill("the run", run.process, how)
    return run.start().result()


def kill_workers(home):
    with Cluster() as cluster:
        workers = [cluster.add_worker(), cluster.add_worker()]
        run = Victim(home / "workers", *IN_TWIN, f"--cluster={cluster.address}").start()
        for _ in range(4):
            run.wait_for_a_random_moment()
            run.kill("a Dask worker", workers.pop(0))
            workers.append(cluster.add_worker())
        return run.result()


def kill_servers(home):
    run = Victim(home / "servers", *ON_SERVER).start()
    for _ in range(2):
        for _ in range(2):
            run.wait_for_a_random_moment()
            run.kill("a server", run.process.children()[0])
        run.wait_for_a_random_moment()
        run.kill("a run with a server", run.process)
        run.start()
    return run.result()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        unbroken = Victim(home / "twin", *IN_TWIN).start().result()
        assert kill_runs(home) == unbroken
        assert kill_workers(home) == unbroken
        assert kill_servers(home) == Victim(home / "server", *ON_SERVER).start().result()
    print("Every run ended with the parameters of an unbroken one, and left no process.")
