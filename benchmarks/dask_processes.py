"""A real Dask scheduler and real workers, on loopback only."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(ExitStack):
    """`dask scheduler`, and `dask worker` for each `add_worker`; a context manager."""

    def __enter__(self):
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        file = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        while not (file.exists() and file.read_text().endswith("}")):
            assert self.scheduler.poll() is None, "the scheduler did not start"
            time.sleep(0.05)
        self.address = json.loads(file.read_text())["address"]
        return self

    def add_worker(self, threads=1):
        options = ["--nthreads", str(threads), "--no-nanny", "--local-directory", self._folder]
        return self._start("worker", self.address, *options)

    def _start(self, *words):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
        process = subprocess.Popen(command, cwd=self._folder, stderr=subprocess.DEVNULL)
        self.enter_context(process)
        self.callback(process.kill)
        return process
