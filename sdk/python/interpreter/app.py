"""The component's exports. componentize-py runs this once, and the interpreter is a snapshot of what that leaves."""

import gc
import importlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import console
import library
import program
from faults import give_up


class Sdk:
    """One game's package `touchline`. They all have that name, so each is kept aside until a team needs it."""

    def __init__(self, folder: str, view_bytes: int) -> None:
        sys.path.insert(0, folder)
        self.exports = importlib.import_module("touchline.exports")
        sys.path.remove(folder)
        # Python makes code faster once it has run a few times, and then no match pays for that.
        for _ in range(100):
            self.exports.play(self.exports.Rehearsal(), bytes(view_bytes))
        names = [name for name in sys.modules if name.split(".")[0] == "touchline"]
        self.modules: dict[str, ModuleType] = {name: sys.modules.pop(name) for name in names}
        self.team_class: Callable[[], Any] | None = None
        self.team: Any = None

    def load(self) -> Callable[[], Any]:
        if self.team_class is None:
            sys.modules.update(self.modules)
            self.team_class = program.load(self.modules["touchline.team"].exported)
        return self.team_class


def exports_of(sdk: Sdk) -> type:
    play = sdk.exports.play

    # componentize-py makes a new instance of it for every call.
    class Exports:
        __slots__ = ()

        def describe(self) -> object:
            try:
                return sdk.exports.describe(sdk.load())
            except BaseException as error:
                give_up(error)

        def notify(self, event: object) -> None:
            try:
                if sdk.team is None:
                    sdk.team = sdk.load()()
                hook, arguments = sdk.exports.hook(event)
                getattr(sdk.team, hook)(*arguments)
            except BaseException as error:
                give_up(error)

        def tick(self, view: bytes) -> object:
            try:
                return play(sdk.team, view)
            except BaseException as error:
                give_up(error)

    return Exports


# componentize-py shows the build's second path as /1.
sys.path.append("/1/python")
FootballTeam = exports_of(Sdk("/1/python", 416))
DuelTeam = exports_of(Sdk("/1/duel/python", 128))
GridironTeam = exports_of(Sdk("/1/gridiron/python", 480))

library.build_in()
console.install()
program.prepare()
# Or a team that has no file of such a name could import these.
for name in ("console", "faults", "imports", "library", "program"):
    del sys.modules[name]
# So that no tick pays for the collector's walk through all of this.
gc.collect()
gc.freeze()
