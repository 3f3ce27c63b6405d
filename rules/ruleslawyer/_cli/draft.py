from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._engine.open_game import require_engine
from ruleslawyer._reports.text.drafts import draft, python_stub
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    common.add_clauses(parser)
    parser.add_argument(
        "--out",
        "-o",
        metavar="FILE",
        type=Path,
        default=Path("draft.toml"),
        help="(default: %(default)s)",
    )
    parser.add_argument("--title", help="(default: from the first clause)")
    stub = "write a .py file too, for what sentences can't say, such as a new action"
    parser.add_argument("--python", action="store_true", help=stub)
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    rules, ids = common.clauses_of(arguments)
    lines = draft(rules, ids, arguments.title or f"A change to {rules.clauses[ids[0]].title}")
    files = {arguments.out: lines}
    if arguments.python:
        require_engine(rules.book)
        files[stub := arguments.out.with_suffix(".py")] = python_stub(rules, ids)
        common.refuse_to_replace(stub, arguments.force)
    for path, text in files.items():
        write_text(path, "\n".join([*text, ""]), overwrite=arguments.force)
    print(
        f"Wrote {' and '.join(map(str, files))}. Edit it, then run:",
        f"ruleslawyer errata {rules.book.name} {arguments.out}",
    )
    return 0
