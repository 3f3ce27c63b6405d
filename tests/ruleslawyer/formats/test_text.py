import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ruleslawyer._support.errors import InputError
from ruleslawyer._support.files import write_text
from ruleslawyer._support.limits import FILE_BYTES
from ruleslawyer._support.text import plain, read_text

TEXT = "Café – “one”\ntwo\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_every_encoding_and_line_ending_reads_alike(write, encoding, ending):
    assert read_text(write("règles 规则.txt", TEXT.replace("\n", ending).encode(encoding))) == TEXT


@pytest.mark.parametrize("word", ["Café", "a – b", "Сценарий", "移动", "½ × ±"])
def test_a_stray_byte_in_utf_8_is_refused_with_its_line(write, refused, word):
    content = f"{'Plain words. ' * 50}\n{word}\n".encode()
    assert word in read_text(write("a", content))
    assert refused(read_text, write("a", content + b"caf\xe9\n"))[0].startswith("a:3: This isn't")


@pytest.mark.parametrize(
    "text", ["# é\n", "„groß“ und Größe\n", "«\u00a0café\u00a0»\n", "“CAFÉ”\n"]
)
def test_windows_1252_that_resembles_utf_8_is_read(write, text):
    assert read_text(write("a", text.encode("cp1252"))) == text


def test_a_word_processors_line_break_ends_a_comment(write):
    assert read_text(write("a", "# note\vThen\u2028x".encode())) == "# note\nThen\nx"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"PK\x03\x04\x14\x00", "binary"),
        (b"one\ntwo\x00", "a:2: This is binary"),
        (b"one\n\x81\x8d", "a:2: This isn't text"),
        ("Rules\nПравила игры".encode("cp1251"), "a:2: This isn't text"),
        (b"\xff\xfea", "isn't text"),
        (b"{\\rtf1 x}", "rich text"),
        pytest.param(b"x" * (FILE_BYTES + 1), "limit of 2,000,000 bytes", id="large"),
    ],
)
def test_what_is_not_text_is_refused(write, refused, content, words):
    assert words in refused(read_text, write("a", content))[0]


def test_a_path_that_is_no_file_is_refused(write, refused, tmp_path):
    write("snow.toml", "")
    assert "Did you mean snow.toml?" in refused(read_text, tmp_path / "snwo.toml")[0]
    assert "no such file" in refused(read_text, tmp_path / "snow.toml" / "a")[0]
    assert "folder" in refused(read_text, tmp_path)[0]
    assert "can't be read" in refused(read_text, tmp_path / ("a" * 300))[0]


def test_plain_removes_typography():
    assert plain(" \t“It’s”\u00a0 a\u200b–b\u202f−1 e\u0301 ") == '"It\'s" a-b -1 é'


def test_writing_makes_folders_and_replaces_only_when_asked(tmp_path, refused):
    path = tmp_path / "a" / "b" / "c.txt"
    write_text(path, TEXT)
    assert "already exists" in refused(write_text, path, "new")[0]
    assert path.read_bytes() == TEXT.encode()
    path.chmod(0o640)
    write_text(path, "new", overwrite=True)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), InputError),
        (OSError(errno.EACCES, "Permission denied"), InputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_write_leaves_nothing_behind(write, tmp_path, monkeypatch, failure, raised):
    def fail(_):
        raise failure

    old = write("old.txt", "old")
    monkeypatch.setattr(os, "fsync", fail)
    for path in (old, tmp_path / "new" / "deep" / "a.txt"):
        with pytest.raises(raised):
            write_text(path, "new", overwrite=True)
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")


def test_writing_works_without_hard_links(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "hardlink_to", fail)
    write_text(tmp_path / "a", "text")
    assert (tmp_path / "a").read_text() == "text"


def test_a_folder_is_not_overwritten(write, refused):
    folder = write("a/b", "").parent
    assert "can't be written" in refused(lambda: write_text(folder, "", overwrite=True))[0]


def test_of_several_writers_at_once_exactly_one_creates_the_file(tmp_path):
    path = tmp_path / "a"
    with ThreadPoolExecutor() as pool:
        runs = {digit: pool.submit(write_text, path, digit * 9999) for digit in "12345678"}
    [winner] = [digit for digit, run in runs.items() if not run.exception()]
    assert path.read_text() == winner * 9999
