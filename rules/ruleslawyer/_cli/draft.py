from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._reports.text.clauses import draft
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
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    rules, ids = common.clauses_of(arguments)
    lines = draft(rules, ids, arguments.title or f"A change to {rules.clauses[ids[0]].title}")
    write_text(arguments.out, "\n".join([*lines, ""]), overwrite=arguments.force)
    print(
        f"Wrote {arguments.out}. Edit it, then run:",
        f"ruleslawyer errata {rules.book.name} {arguments.out}",
    )
    return 0
