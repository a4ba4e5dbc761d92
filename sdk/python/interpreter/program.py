"""The team's own code, which is among its files and is run afresh in each match."""

import importlib
import logging
import os
import random
import sys
import time
from importlib.machinery import FileFinder

import imports

# `touchline build` has this there while it tries a team.
_ON_TRIAL = "/.trial"


def prepare() -> None:
    """Before the snapshot is taken."""
    sys.path[:] = ["/", imports.PACKAGES]
    sys.path_hooks[:] = [FileFinder.path_hook((imports.Loader, [".py"]))]
    sys.path_importer_cache.clear()
    sys.argv[:] = ["team.py"]
    sys.dont_write_bytecode = True
    os.environ.clear()
    # These count from when the process began, which was when the interpreter was built.
    for clock in ("process_time", "thread_time"):
        vars(time).update({clock: time.monotonic, f"{clock}_ns": time.monotonic_ns})
    vars(logging)["_startTime"] = 0


def load[T](exported: list[T]) -> T:
    """Imports team.py, which adds its class to `exported`."""
    random.seed()
    # A file of the team's own comes before any module of that name, as it does outside.
    for name in os.listdir("/"):
        if name.endswith(".py") or os.path.exists(f"/{name}/__init__.py"):
            sys.modules.pop(name.removesuffix(".py"), None)
    sources = imports.own_sources()
    importlib.import_module("team")
    if len(exported) != 1:
        raise ImportError(f"team.py must mark one class with @export_team, and it marks {len(exported)}")
    imports.do_in_advance(sources)
    if os.path.exists(_ON_TRIAL):
        imports.check(sources)
    return exported[0]
