"""The Sphinx extension, which users load as `ruleslawyer.sphinx`.

Sphinx reads only files, so each page is written into the source folder first, as autosummary's
are. They have a suffix of their own, which keeps them from being mistaken for anyone else's.
"""

import json
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.builders.singlehtml import SingleFileHTMLBuilder
from sphinx.errors import ConfigError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from ruleslawyer._engine.open_game import open_game
from ruleslawyer._engine.project import games
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._site.doctrees import (
    Fragment,
    PageParser,
    as_part_of_one_page,
    content,
    mend_references,
    without_downloads,
    write_fragment,
)
from ruleslawyer._site.export import searched
from ruleslawyer._site.game_model import FOLDER, SiteGame, site_game
from ruleslawyer._site.pages import files_of, game_list, lightened, pages_of, pictures_of
from ruleslawyer._site.search import search_script
from ruleslawyer._site.templating import STATIC
from ruleslawyer._support.cache import Cache, default_folder
from ruleslawyer._support.errors import InputError, refuse, unknown
from ruleslawyer._support.parallel import RunOptions, cores

SUFFIX = ".rulebook"
_GAME_LIST = f"{FOLDER}/shelf{SUFFIX}s"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("ruleslawyer_project", None, "env", (str, Path, type(None)))
    app.add_config_value("ruleslawyer_games", None, "env", (list, tuple, type(None)))
    app.add_config_value("ruleslawyer_compare", {}, "env", dict)
    app.add_source_suffix(SUFFIX, "rulebook")
    app.add_source_parser(PageParser)
    app.add_node(Fragment, html=(write_fragment, None))
    app.add_directive("rulebooks", Rulebooks)
    app.add_css_file("ruleslawyer.css")
    app.add_js_file("ruleslawyer.js", defer="defer")
    app.connect("config-inited", lambda _, config: config.html_static_path.append(str(STATIC)))
    app.connect("doctree-read", _leave_to_our_search)
    app.connect("builder-inited", _publish_configured)
    return {"version": version("ruleslawyer"), "parallel_read_safe": True}


class Rulebooks(SphinxDirective):
    """A card for each game, and its pages in the table of contents."""

    def run(self) -> list[nodes.Node]:
        path = self.env.srcdir / _GAME_LIST
        self.env.note_dependency(path)
        return list(content(path.read_text("utf-8") if path.exists() else "", self.env.docname))


def publish(app: Sphinx, site_games: Sequence[SiteGame], is_the_site: bool = False) -> None:
    """`is_the_site` makes the one game's contents the first page."""
    pages: dict[str, str] = {}
    for game in site_games:
        own = (app.srcdir / f"{game.folder}{suffix}" for suffix in app.config.source_suffix)
        pages |= pages_of(game, any(path.is_file() for path in own), is_the_site)
    files: dict[str, str | bytes] = {}
    if isinstance(builder := app.builder, StandaloneHTMLBuilder):
        for game in site_games:
            files |= pictures_of(game) if builder.embedded else files_of(game)
        if builder.embedded:
            pages = {name: without_downloads(page) for name, page in pages.items()}
        elif isinstance(builder, SingleFileHTMLBuilder):
            pages = {name: as_part_of_one_page(name, page) for name, page in pages.items()}
            app.connect("doctree-resolved", mend_references)
        else:
            files |= _search_files(site_games, builder)
            pages = {name: lightened(page, files) for name, page in pages.items()}
    for name, text in files.items():
        _write_if_changed(app.outdir / name, text)
    for path in (app.srcdir / FOLDER).rglob(f"*{SUFFIX}"):
        if path.relative_to(app.srcdir).as_posix().removesuffix(SUFFIX) not in pages:
            path.unlink()
    add_pages(app, pages)
    _write_if_changed(app.srcdir / _GAME_LIST, game_list(site_games))


def _search_files(site_games: Sequence[SiteGame], builder: StandaloneHTMLBuilder) -> dict[str, str]:
    titles = json.dumps({game.book.name: game.spec.title for game in site_games})
    return {f"{FOLDER}/titles.js": f"globalThis.ruleslawyerTitles = {titles};\n"} | {
        f"{game.folder}/search.js": search_script(
            game.book.name, [*searched(game, builder.get_target_uri)]
        )
        for game in site_games
    }


def add_pages(app: Sphinx, pages: Mapping[str, str]) -> None:
    for name, html in pages.items():
        _write_if_changed(app.srcdir / f"{name}{SUFFIX}", html)


def _write_if_changed(path: Path, text: str | bytes) -> None:
    """A page that is as it was keeps its date, so that Sphinx doesn't read it again.

    There may be thousands, and one that is cut short is written again, so none waits for the disk.
    """
    content = text.encode("utf-8", "replace") if isinstance(text, str) else text
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _leave_to_our_search(app: Sphinx, _: nodes.document) -> None:
    """Sphinx's own search finds only whole pages, so it is left the pages that aren't a game's."""
    name = app.env.docname
    if app.env.doc2path(name).suffix == SUFFIX and name.startswith((f"{FOLDER}/", "index")):
        app.env.metadata[name]["no-search"] = ""


def _publish_configured(app: Sphinx) -> None:
    config, options = app.config, RunOptions(cores(), Cache(default_folder()))
    project = (
        None if config.ruleslawyer_project is None else app.confdir / config.ruleslawyer_project
    )
    names, pairs = config.ruleslawyer_games, config.ruleslawyer_compare
    try:
        names = list(games(project)) if names is None else names
        refuse(unknown("published game", name, names) for name in pairs if name not in names)
        site_games = [
            site_game(RuleSet.of(open_game(name, project)), options, pairs.get(name, ()))
            for name in names
        ]
    except InputError as error:
        raise ConfigError(str(error)) from None
    for game in (each.result.game for each in site_games if not each.result.holds):
        message = "%s fails its check, and its pages say so. `ruleslawyer check %s` says why."
        logging.getLogger(__name__).warning(message, game, game, type="ruleslawyer")
    publish(app, site_games)
