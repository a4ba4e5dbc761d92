"""These run on the wheel, installed in a clean environment by `tests/run python`, beside the command line's binary."""

import json
import os
import subprocess

import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli():
    """Runs `touchline`. It gives the JSON, or with `fails` the error."""

    def run(*words, fails=False):
        ran = subprocess.run([os.environ["TOUCHLINE"], *map(str, words), "--json"], capture_output=True, text=True)
        assert ran.returncode == int(fails), ran.stderr
        return ran.stderr if fails else json.loads(ran.stdout)

    return run
