from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._formats.records import read_record
from ruleslawyer._reports.replay_page import replay_page
from ruleslawyer._reports.text import referee as reports
from ruleslawyer._scenarios.player_view import PlayerView
from ruleslawyer._scenarios.referee import Frame, Replay, referee
from ruleslawyer._scenarios.transcripts import game_of
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    add_record(parser)
    parser.add_argument(
        "--html", metavar="FILE", type=Path, help="write a page that steps through the game"
    )
    parser.add_argument("--force", action="store_true", help="let --html replace a file")


def add_record(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="FILE", type=Path, help="a record or a position")
    parser.add_argument("--game", help="(default: the one that the file names, or is written for)")
    parser.add_argument(
        "--as", dest="viewer", metavar="PLAYER", help="show only what this player can see"
    )
    common.add_rules(parser)
    common.add_output(parser)


def refereed(arguments: Namespace) -> tuple[Replay, list[Frame], PlayerView | None]:
    """Nothing is hidden yet: that is for the view to do, if there is one."""
    record = read_record(arguments.record)
    game = arguments.game or game_of(record, arguments.project)
    rules = common.rules_of(arguments, game)
    view = None if arguments.viewer is None else PlayerView(rules, arguments.viewer)
    return *referee(rules, record), view


def run(arguments: Namespace) -> int:
    result, frames, view = refereed(arguments)
    if view:
        result, frames = view.replay(result, frames)
    lines = list(reports.replay(result, arguments.verbose))
    if page := arguments.html:
        if page.exists() and page.samefile(arguments.record):
            raise input_error("This is the record itself.", "Choose another name.", Place(page))
        common.refuse_to_replace(page, arguments.force)
        write_text(page, replay_page(result, frames), overwrite=arguments.force)
        lines.append(f"Wrote {page}.")
    return common.finish(arguments, result.passed, result, lines)
