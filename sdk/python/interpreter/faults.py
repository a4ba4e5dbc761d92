"""Forfeiting with an exception's message and Python's frames, rather than the interpreter's."""

import traceback
from typing import NoReturn

from wit_world.imports import host


def is_own(file: str) -> bool:
    """Whether it is in the team's folder. The interpreter's files were in other places when it was built."""
    return file.startswith("/") and not file.startswith(("/python/", "/world/", "/0/", "/1/"))


def give_up(error: BaseException) -> NoReturn:
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    frames = [
        f"{code.co_qualname} ({code.co_filename[1:]}:{line})" for code, line in places if is_own(code.co_filename)
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and is_own(error.filename or ""):
        message = error.msg
        frames.append(f"{str(error.filename)[1:]}:{error.lineno}")
    elif isinstance(error, AttributeError | NameError):
        # This has Python's "Did you mean".
        message = traceback.TracebackException.from_exception(error, limit=0)._str  # type: ignore[attr-defined]
    frames += getattr(error, "team_frames", [])
    said = f"{type(error).__name__}: {message}".removesuffix(": ").encode(errors="replace").decode()
    host.abort(said, frames[::-1] or ["team.py"])
    raise error
