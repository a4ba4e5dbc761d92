"""Imports that a team's code makes only when it gets to them, which may be in the middle of a match."""

import ast
import contextlib
import functools
import importlib
import os
import re
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

import library

# `touchline build` puts installed packages here.
PACKAGES = "/.packages"
_IMPORT = re.compile(rb"^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w., \t]+)", re.MULTILINE)


@functools.cache
def _compiled(source: bytes, file: str) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)


class Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


def own_sources() -> dict[str, bytes]:
    sources: dict[str, bytes] = {}
    for folder, inner, names in os.walk("/"):
        inner[:] = [name for name in inner if not name.startswith(".")]
        files = [os.path.join(folder, name) for name in names if name.endswith(".py")]
        sources |= {file: Path(file).read_bytes() for file in files}
    return sources


def do_in_advance(sources: dict[str, bytes]) -> None:
    """Does the dear part of them now, since a tick has far less fuel than the start of a match."""
    late: set[str] = set()
    packages = [name.removesuffix(".py") for name in os.listdir(PACKAGES)] if os.path.exists(PACKAGES) else []
    for source in sources.values():
        for indent, package, listed in _IMPORT.findall(source):
            names = [name.split()[0].decode() for name in listed.split(b",") if name.strip()]
            for name in [package.decode(), *(f"{package.decode()}.{name}" for name in names)] if package else names:
                late.update(name.split(".") if indent else ())
                if library.has(name) or (indent and name.split(".")[0] in packages):
                    with contextlib.suppress(ImportError):
                        importlib.import_module(name)
    for file in [file for file in sources if Path(file).stem in late]:
        with contextlib.suppress(SyntaxError):
            _compiled(sources[file], file)


def check(sources: dict[str, bytes]) -> None:
    """Raises what one of them would, for `touchline build` to warn of. Scripts that the team never uses are let be."""
    unread = dict(sources)
    while in_use := [file for file in unread if file in _loaded()]:
        for file in in_use:
            for name, line in _unguarded(ast.parse(unread.pop(file), file)):
                try:
                    importlib.import_module(name)
                except ModuleNotFoundError as error:
                    vars(error)["team_frames"] = [f"{file[1:]}:{line}"]
                    raise


def _loaded() -> set[str | None]:
    return {getattr(module, "__file__", None) for module in sys.modules.values()}


def _unguarded(node: ast.AST) -> Iterator[tuple[str, int]]:
    """The packages that are imported outside any `try`, and outside an `if` at the top of a file."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from ((alias.name.split(".")[0], child.lineno) for alias in child.names)
        elif isinstance(child, ast.ImportFrom) and child.module and not child.level:
            yield child.module.split(".")[0], child.lineno
        elif not isinstance(child, ast.Try | ast.expr) and (type(node), type(child)) != (ast.Module, ast.If):
            yield from _unguarded(child)
