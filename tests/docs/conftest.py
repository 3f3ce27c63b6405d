"""Runs a page of the manual as its reader would.

- A code block whose paragraph ends "… as `PATH`:" is saved to that file.
- In a `console` block, each `$` line is a command. It must exit with 0, or with N if the line ends
  `# exits N`. The lines below it must appear in its output, in order; `…` stands for any text.

With RULESLAWYER_INSTALLED=1, `ruleslawyer` is the executable on PATH and not this checkout.
"""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(
    r"(?:as\s`(?P<path>[^`]+)`:\n\n)?^```(?P<kind>\w*)\n(?P<body>.*?)^```$", re.M | re.S
)
COMMAND = re.compile(r"^\$ (.*?)(?: +# exits (\d+))?\n((?:(?!\$ ).*\n)*)", re.M)


@pytest.fixture
def follow(tmp_path, monkeypatch, capsys):
    """Follows a page, by its name in docs/ or its path, and gives the files that it had saved."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    if installed := os.environ.get("RULESLAWYER_INSTALLED") == "1":
        monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(program, *arguments):
        if program == "cd":
            monkeypatch.chdir(*arguments)
            return 0, ""
        if program == "ruleslawyer" and not installed:
            from ruleslawyer._cli import main

            return main(arguments), "".join(capsys.readouterr())
        done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr

    def follow(page, given=()):
        for folder in given:
            shutil.copytree(ROOT / folder, folder)
        saved, commands = {}, 0
        for block in BLOCK.finditer((ROOT / "docs" / page).read_text("utf-8")):
            if path := block["path"]:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).write_text(block["body"], "utf-8")
                saved[path] = block["body"]
            elif block["kind"] == "console":
                for command, status, shown in COMMAND.findall(block["body"]):
                    found, output = run(*shlex.split(command))
                    assert found == int(status or 0), f"{command} exited with {found}:\n{output}"
                    _check_output(command, shown, output)
                    commands += 1
        assert commands, f"{page} has no commands."
        return saved

    return follow


def _check_output(command, shown, output):
    rest = " ".join(output.split())
    for part in re.split("[…\n]", shown):
        if wanted := " ".join(part.split()):
            whole_words = re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", rest)
            assert whole_words, f"{command} did not print {wanted!r}:\n{output}"
            rest = rest[whole_words.end() :]
