"""The standard streams. The interpreter's own were opened when it was built, and hold lines back in a buffer."""

import io
import sys
from collections.abc import Buffer

from wit_world.imports import host


class _LogBytes(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Buffer) -> int:
        written = bytes(data)
        host.log(written.decode(errors="replace"))
        return len(written)


class _Log(io.TextIOBase):
    encoding = "utf-8"
    errors = "replace"
    name = "<log>"
    buffer = _LogBytes()

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        host.log(text.encode(errors="replace").decode())
        return len(text)

    def fileno(self) -> int:
        return 1

    def reconfigure(self, **_: object) -> None:
        """Programs call it to ask for UTF-8 or for no buffer, and have both already."""


def install() -> None:
    log, nothing = _Log(), io.TextIOWrapper(io.BytesIO())
    vars(sys).update(stdout=log, stderr=log, stdin=nothing, __stdout__=log, __stderr__=log, __stdin__=nothing)
