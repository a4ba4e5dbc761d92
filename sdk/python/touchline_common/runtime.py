"""What each game's `touchline_entry` does around a team's own code."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import PurePath

from wit_world.imports import host


def load_team[T](exported: list[T]) -> T:
    """Imports team.py, which adds its class to `exported`."""
    importlib.import_module("team")
    if len(exported) != 1:
        raise ImportError(f"team.py must mark one class with @export_team, and it marks {len(exported)}")
    return exported[0]


def start_match() -> None:
    sys.stdout = sys.stderr = _Log()
    # Or it would go on from its state at build time, alike in every match.
    random.seed()


def guarded[T](call: Callable[[], T]) -> T:
    """Forfeits with an exception's message and Python's frames, rather than the interpreter's."""
    try:
        return call()
    except BaseException as error:
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        backtrace = [
            f"{code.co_qualname} ({PurePath(code.co_filename).name}:{line})"
            for code, line in reversed(frames)
            if code.co_filename != __file__ and PurePath(code.co_filename).name != "touchline_entry.py"
        ]
        host.abort(f"{type(error).__name__}: {error}", backtrace)
        raise


class _Log:
    """The interpreter's own streams were opened at build time, and hold lines back in a buffer."""

    def write(self, text: str) -> int:
        host.log(text.encode(errors="replace").decode())
        return len(text)

    def flush(self) -> None:
        pass
