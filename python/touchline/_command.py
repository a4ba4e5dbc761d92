"""The `touchline` command. It is also run as a script to compile a team, under a limit on memory."""

import importlib
import os
import signal
import sys

LAUNCH = (sys.executable, [__file__])


def main() -> None:
    if not __package__:
        # By way of the package it would import NumPy, whose threads count against that limit.
        sys.path.insert(0, os.path.dirname(__file__))
    native = importlib.import_module(f"{__package__}._native" if __package__ else "_native")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(native.main(LAUNCH, ["touchline", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
