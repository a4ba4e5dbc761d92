"""The standard library. In a match its files are gone, so it is kept in memory, compiled."""

import importlib
import marshal
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

_FOLDER = Path("/python")
# These need a screen, a terminal, a network or native code, or are twins of what is built in.
_LEFT_OUT = """
    _pydatetime _pydecimal _pyio _pyrepl ctypes curses ensurepip ftplib idlelib imaplib mailbox poplib pydoc_data
    smtplib test tkinter turtle turtledemo venv webbrowser wsgiref xmlrpc
"""
# These are imported already, so that they cost a team nothing. Some are what others import only when first needed.
_READY = """
    __future__ _strptime array ast base64 bisect cmath collections.abc contextlib copy copyreg csv dataclasses
    datetime decimal encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_16 encodings.utf_8_sig enum
    fractions functools graphlib hashlib heapq itertools json logging math numbers operator os.path pathlib pickle
    pprint queue random re statistics string struct textwrap time traceback typing unicodedata warnings
"""

_code: dict[str, tuple[bytes, bool]] = {}


class _Importer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=_code[name][1]) if name in _code else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__spec__.name if module.__spec__ else module.__name__
        module.__file__ = f"{_FOLDER}/{name}.py"
        exec(marshal.loads(zlib.decompress(_code[name][0])), vars(module))


def has(name: str) -> bool:
    return name in _code


def build_in() -> None:
    for name in _READY.split():
        importlib.import_module(name)
    _work_out_tables()
    for file in sorted(_FOLDER.rglob("*.py")):
        *folders, stem = file.relative_to(_FOLDER).with_suffix("").parts
        parts = folders if stem == "__init__" else [*folders, stem]
        if parts[0] not in _LEFT_OUT.split() and stem != "__main__" and ".".join(parts) not in sys.modules:
            code = compile(file.read_bytes(), str(file), "exec", dont_inherit=True, optimize=2)
            _code[".".join(parts)] = zlib.compress(marshal.dumps(code), 9), stem == "__init__"
    sys.meta_path.append(_Importer())


def _work_out_tables() -> None:
    """What is worked out on first use, and would take more than a tick's fuel."""
    import time

    time.strptime("2000-01-31 12:00:00", "%Y-%m-%d %H:%M:%S")
