from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._editions.compare import EditionSource, compare_editions
from ruleslawyer._reports.change_document import change_document
from ruleslawyer._reports.json_output import as_json
from ruleslawyer._reports.text.editions import report
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("old", metavar="OLD", help="a rulebook's file, a project's folder or a git revision")
    add("new", metavar="NEW", help="the same")
    faq = "an FAQ for each edition that is a file; give it twice if they have one each"
    add("--faq", metavar="FILE", type=Path, action="append", default=[], help=faq)
    add("--game", help="(default: the project's only game)")
    add("--html", metavar="FILE", type=Path, help="write a change document")
    add("--force", action="store_true", help="replace that file")
    common.add_project(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    common.refuse_to_replace(arguments.html, arguments.force)
    faqs, names = arguments.faq, (arguments.old, arguments.new)
    if len(faqs) > 2:
        raise input_error("There are only two editions.", "Give --faq once or twice.")
    if len(faqs) == 1:
        is_a_file = [Path(name).is_file() for name in names]
        faqs = [faqs[0] if each or not any(is_a_file) else None for each in is_a_file]
    old, new = map(EditionSource, names, faqs or (None, None))
    result = compare_editions(
        old, new, arguments.game, arguments.project, common.effort_of(arguments)
    )
    if arguments.html:
        write_text(arguments.html, change_document(result), overwrite=arguments.force)
    is_json = arguments.format == "json"
    common.say(
        [as_json("compare", True, result, "rules")]
        if is_json
        else report(result, arguments.verbose)
    )
    return 0
