from collections.abc import Callable


def wrong_answer(method: Callable[..., object], wanted: str, answer: object) -> TypeError:
    """The method has returned, so the error is told where it was defined."""
    error = TypeError(f"{method.__name__} must return {wanted}, but returned {answer!r}")
    code = method.__code__
    vars(error)["team_frames"] = [f"{code.co_qualname} ({code.co_filename[1:]}:{code.co_firstlineno})"]
    return error
