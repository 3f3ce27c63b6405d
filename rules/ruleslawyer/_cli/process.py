"""Readies the process for a command, whatever streams and locale it was started with."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # as in malloc.h


def prepare(is_whole_program: bool) -> None:
    if is_whole_program and sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        # In the C locale, Python could neither open nor print a name such as Règles.
        os.environ["PYTHONUTF8"] = "1"  # for the processes that this one starts
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    gc.set_threshold(100_000)  # formulas are many and never cyclic, so collecting is wasted
    atexit.register(gc.freeze)  # and so it is on the way out
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    # Windows would write to a file or a pipe in a code page, which lacks most characters.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@contextmanager
def running_games() -> Iterator[None]:
    from ruleslawyer._support.game_code import Output, stopping_endless_code  # not for --help

    _keep_freed_memory()
    with stopping_endless_code(), redirect_stdout(Output(sys.stdout)):
        yield


def _keep_freed_memory() -> None:
    """Else glibc hands back each solver's memory, and half of a small query goes on page faults."""
    if sys.platform == "linux":
        from ctypes import CDLL

        if tune := getattr(CDLL(None), "mallopt", None):
            tune(_TRIM_THRESHOLD, 64 * 2**20)
            tune(_MMAP_THRESHOLD, 32 * 2**20)
