"""Every test gets an empty folder, a clean environment, and ways to run the command."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests import commands

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# numpy's spare threads wait busily, which slows the tests that run beside it.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    for name in list(os.environ):
        if name.startswith("PVZPIG_") or name == "NO_COLOR":
            monkeypatch.delenv(name)
    monkeypatch.setenv("PVZPIG_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _no_process_left():
    """One that a failing test left running would slow all the rest."""
    yield
    while commands.STARTED:
        commands.STARTED.pop().kill()


@pytest.fixture
def cli():
    return commands.in_process


@pytest.fixture
def process():
    return commands.in_subprocess
