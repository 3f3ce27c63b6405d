from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._conformance.logs import referee_logs
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import RecordFile
from ruleslawyer._formats.records import read_record
from ruleslawyer._reports.replay_page import replay_page
from ruleslawyer._reports.text import referee as reports
from ruleslawyer._reports.text.logs import logs_report
from ruleslawyer._scenarios.player_view import PlayerView
from ruleslawyer._scenarios.referee import Frame, Replay, referee
from ruleslawyer._scenarios.transcripts import game_of
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import is_folder, write_text


def configure(parser: ArgumentParser) -> None:
    add_record(parser, "a record, or a folder of them")
    parser.add_argument(
        "--html", metavar="FILE", type=Path, help="write a page that steps through the game"
    )
    parser.add_argument("--force", action="store_true", help="let --html replace a file")


def add_record(parser: ArgumentParser, meaning: str = "a record or a position") -> None:
    parser.add_argument("record", metavar="FILE", type=Path, help=meaning)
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
    if is_folder(arguments.record):
        return _run_folder(arguments)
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


def _run_folder(arguments: Namespace) -> int:
    if arguments.html or arguments.viewer is not None:
        cause = "--html and --as are for one game, and this is a folder."
        raise input_error(cause, "Name one of its files.", Place(arguments.record))
    loaded, games = cache(lambda game: common.rules_of(arguments, game)), dict[str | None, str]()

    def rules_of(record: RecordFile) -> RuleSet:
        """Records that name no game are taken to be of the same one."""
        if record.game not in games:
            games[record.game] = arguments.game or game_of(record, arguments.project)
        return loaded(games[record.game])

    result = referee_logs(arguments.record, rules_of, common.progress)
    status = common.finish(arguments, result.passed, result, logs_report(result, arguments.verbose))
    return 2 if result.unreadable else status
