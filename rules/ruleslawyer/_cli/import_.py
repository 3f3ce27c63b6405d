from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._editions.update import game_to_update, update_project
from ruleslawyer._importing.project import import_project, name_for
from ruleslawyer._reports.text import editions
from ruleslawyer._reports.text.layout import indented
from ruleslawyer._support.errors import Place


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="plain text, Markdown, HTML, .docx, PDF or YAML")
    add("--name", help="the game, and the folder to make for it (default: from the file's name)")
    add("--faq", metavar="FILE", type=Path, help="an FAQ or a list of errata that is kept apart")
    add("--force", action="store_true", help="update a project from a file that is little like it")
    common.add_project(parser)


def run(arguments: Namespace) -> int:
    if folders := game_to_update(arguments.name, arguments.project):
        result = update_project(folders, arguments.file, arguments.faq, arguments.force)
        common.say(editions.imported(result.imported))
        common.say(
            [*indented(editions.summary(result.changes)), *editions.references(result.changes)]
        )
        earlier, project = Place(result.earlier), Place(folders.root)
        print(f"Updated {folders.game}. Its rules as they were are in {earlier}. Next:")
        print(f"  ruleslawyer compare {earlier} {project}\n  ruleslawyer check")
        print(f"  ruleslawyer accept {folders.game}")
        return 0
    name = arguments.name or name_for(arguments.file)
    common.say(editions.imported(import_project(arguments.file, arguments.faq, name, Path.cwd())))
    print(f"Made the project {name}. Next:\n  cd {name}\n  ruleslawyer check")
    return 0
