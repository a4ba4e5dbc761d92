"""Lines that a student might write. Each is run on a tick of its own, in the middle of a match."""

import copy
import dataclasses
import datetime
import os
import random
import sys
import time
from pathlib import Path

from touchline import Strategy, Team, Vec2, export_team

from helpers.shapes import lane

HERE = Path(__file__).parent
LINES = []


def line(function):
    LINES.append(function)


@line
def late_modules(view):
    import colorsys
    import difflib

    return colorsys.rgb_to_hsv(1, 0, 0)[1] == 1 and difflib.get_close_matches("bal", ["ball"]) == ["ball"]


@line
def late_own_module(view):
    import tactics

    return tactics.PRESS == 3


@line
def own_package(view):
    return lane(3) == 150


@line
def strptime(view):
    return datetime.datetime.strptime("31/01/2020", "%d/%m/%Y").month == 1


@line
def codecs(view):
    return "é".encode("cp1252") + "é".encode("utf-16-le") + "é".encode("cp850") == b"\xe9\xe9\x00\x82"


@line
def json_file(view):
    import json

    return json.loads((HERE / "data" / "weights.json").read_text())["reach"] == 80


@line
def csv_file(view):
    import csv

    with open("data/table.csv", newline="") as file:
        return next(csv.DictReader(file)) == {"name": "señor", "goals": "3"}


@line
def listing(view):
    return sorted(os.listdir("data")) == ["table.csv", "weights.json"] and not os.path.exists("absent.txt")


@line
def writing(view):
    os.makedirs("out/deep", exist_ok=True)
    for word in ("one", "two"):
        with open("out/deep/notes.txt", "a") as file:
            print(word, file=file)
    os.replace("out/deep/notes.txt", "out/notes.txt")
    return Path("out/notes.txt").read_text() == "one\ntwo\n"


@line
def pickling(view):
    import pickle

    Path("state.pickle").write_bytes(pickle.dumps({"at": view.ball.position}))
    return pickle.loads(Path("state.pickle").read_bytes())["at"] == view.ball.position


@line
def missing_file(view):
    try:
        Path("/etc/passwd").read_text()
    except FileNotFoundError:
        return True


@line
def full_disk(view):
    try:
        Path("huge").write_bytes(bytes(5 << 20))
    except OSError:
        os.remove("huge")
        return True


@line
def streams(view):
    sys.stdout.reconfigure(encoding="utf-8")
    print("to stderr", file=sys.stderr, flush=True)
    sys.stdout.buffer.write(b"as bytes\n")
    return sys.stdin.read() == ""


@line
def logs(view):
    import logging

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    logging.info("logged")
    return True


@line
def clocks(view):
    time.sleep(1)
    return all(abs(clock() - view.tick / 60) < 0.001 for clock in (time.time, time.perf_counter, time.process_time))


@line
def chance(view):
    import secrets
    import uuid

    return 0 <= random.gauss(5, 0.1) < 9 and secrets.randbelow(3) < 3 and len(str(uuid.uuid4())) == 36


@line
def numbers(view):
    import statistics
    from decimal import Decimal
    from fractions import Fraction

    return statistics.stdev([1, 2, 3]) == 1 and Decimal("0.1") * 3 == Decimal("0.3") and Fraction(1, 3) * 3 == 1


@line
def patterns(view):
    import re

    return re.sub(r"(\w+) (\w+)", r"\2 \1", "a b") == "b a" and f"{1234.5:,.1f}" == "1,234.5"


@line
def copies(view):
    twin = copy.deepcopy(view)
    moved = dataclasses.replace(view.ball, velocity=Vec2(1, 2))
    is_same = twin == view and dataclasses.asdict(view.ball)["radius"] == 8
    twin.ball.velocity.x += 1
    twin.them[0].wait = 9
    return is_same and twin != view and moved.velocity.y == 2 and view.them[0].wait != 9 and "wait=" in repr(view)


@line
def commands(view):
    me = view.us[1]
    far = me.run_to(target=Vec2(1e300, 0)).kick_at(target=Vec2(0, 0)).reporting(strategy=Strategy.BALANCED)
    return bytes(copy.deepcopy(far)) == bytes(far)


@line
def recursion(view):
    def depth(left):
        return left and 1 + depth(left - 1)

    return depth(900) == 900


@line
def tracebacks(view):
    import traceback

    try:
        return 1 / 0
    except ZeroDivisionError:
        return "team.py" in traceback.format_exc()


@line
def optional_package(view):
    try:
        import numpy  # noqa: F401
    except ImportError:
        return True


@export_team
class Everyday(Team):
    def play(self, view):
        # Far enough apart for the bank to fill again.
        number, rest = divmod(view.tick, 12)
        if rest == 0 and number < len(LINES):
            print(LINES[number].__name__, "ok" if LINES[number](view) else "WRONG")
        return [me.stand() for me in view.us]


if __name__ == "__main__":
    import matplotlib  # noqa: F401
