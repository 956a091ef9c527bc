"""Reading a file within the limit, and replacing one whole or not at all."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeAlias

from . import _engine

PathLike: TypeAlias = str | os.PathLike[str]

CHUNK_BYTES = 16 << 20


def check_size(size: int) -> None:
    if size > _engine.MAX_FILE_BYTES:
        raise ValueError(f"the file is past the limit of {_engine.MAX_FILE_BYTES:,} bytes")
    _engine.check_memory(2 * size)


def read_stream(stream: IO[bytes] | IO[str]) -> bytes:
    chunks = []
    size = 0
    while chunk := stream.read(CHUNK_BYTES):
        size += len(chunk)
        check_size(size)
        chunks.append(chunk.encode() if isinstance(chunk, str) else chunk)
    return b"".join(chunks)


def read_file(path: PathLike) -> bytes:
    with open(os.fspath(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return read_stream(file)


@contextmanager
def naming(name: object) -> Iterator[None]:
    """Puts the name of a file before the message of a refusal."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives an empty file, which takes the place of ``path`` if nothing goes wrong."""
    if path.exists() and not path.is_file():
        # A pipe or a device cannot be replaced, and a folder fails when it is opened.
        yield path
        return
    target = path.resolve()
    draft = target.with_name(f".mazewing-{secrets.token_hex(8)}.tmp")
    try:
        draft.touch(exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
