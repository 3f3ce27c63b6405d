"""Builds the whole site: the games' pages, the manual and the reference."""

import io
import os
import re
import shutil
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from html import escape, unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.proofreading import dead_links
from ruleslawyer._engine.project import SHIPPED
from ruleslawyer._site.extension import add_pages, publish
from ruleslawyer._site.game_model import SiteGame
from ruleslawyer._site.navigation import list_only_pages
from ruleslawyer._site.output import MANIFEST, install
from ruleslawyer._site.pages import game_list
from ruleslawyer._site.reference import reference_pages
from ruleslawyer._support.text import read_text

MANUAL = SHIPPED / "docs"
# Text has its angle brackets escaped, so these find only real tags.
_ADDRESS = re.compile(r'<(\w+)\s[^<>]*?\b(?:href|src)="([^"]*)"')
_ID = re.compile(r'<\w+\s(?:[^<>]*?\s)?id="([^"]*)"')
_SETTINGS = {
    "extensions": ["myst_parser", "ruleslawyer.sphinx", "sphinx.ext.githubpages"],
    "ruleslawyer_games": [],  # they are checked already, and handed to `publish`
    "myst_heading_anchors": 4,
    "myst_enable_extensions": ["colon_fence", "deflist"],
    "highlight_language": "none",
    "html_theme": "furo",
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    "html_show_sphinx": False,
    "html_show_search_summary": False,  # it fetches each page, which can't be done from a folder
    "html_theme_options": {
        "top_of_page_buttons": [],
        "light_css_variables": dict.fromkeys(
            ("color-brand-primary", "color-brand-content", "color-brand-visited"), "#1d5f8f"
        ),
        "dark_css_variables": dict.fromkeys(
            ("color-brand-primary", "color-brand-content", "color-brand-visited"), "#82bbe6"
        ),
    },
}


def build(
    games: Sequence[SiteGame], commands: Mapping[str, ArgumentParser], out: Path
) -> list[str]:
    """Write the site, and return its warnings and broken links. Only our games get our manual."""
    with tempfile.TemporaryDirectory() as scratch, patch_docutils(), docutils_namespace():
        source, built, cache = (Path(scratch).resolve() / n for n in ("docs", "site", "cache"))
        has_manual = all(game.is_shipped for game in games)
        title = "ruleslawyer" if has_manual else listed(game.spec.title for game in games)
        source.mkdir()
        if has_manual:
            _copy_manual(source)
        _copy_own_pages(games, source)
        log = io.StringIO()
        settings = _SETTINGS | {"html_static_path": [], "project": title, "html_title": title}
        app = Sphinx(source, None, built, cache, "html", settings, status=None, warning=log)
        # Before each page is read, this looks through every label for ones from an earlier build.
        vars(app.env.domains.standard_domain)["clear_doc"] = _nothing_to_clear
        is_the_site = not has_manual and len(games) == 1
        app.connect("doctree-read", lambda app, _: _mark_orphans(app, games, is_the_site))
        publish(app, games, is_the_site)
        if has_manual:
            add_pages(app, reference_pages(commands))
        else:
            app.connect("html-page-context", list_only_pages, priority=400)
            if not is_the_site:
                add_pages(app, {"index": f"<h1>{escape(title)}</h1>{game_list(games)}"})
        app.build()
        warnings = re.sub(r"\x1b\[[\d;]*m", "", log.getvalue()).replace(f"{source.parent}/", "")
        faults = [*warnings.splitlines(), *broken_links(built)]
        faults += (str(each) for game in games for each in dead_links(game.spec))
        install(built, out)
    return faults


def broken_links(site: Path, pattern: str = "*.html") -> Iterator[str]:
    """The links of a built site that lead nowhere, and anything that it loads from elsewhere."""
    pages = {path: path.read_text("utf-8") for path in sorted(site.rglob(pattern))}
    anchors = {path: {"", *map(unescape, _ID.findall(html))} for path, html in pages.items()}
    for path, html in pages.items():
        page, files = path.relative_to(site), {"": path}
        for tag, address in dict.fromkeys(_ADDRESS.findall(html)):
            if (url := urlsplit(unescape(address))).path not in files:
                files[url.path] = Path(os.path.normpath(path.parent / unquote(url.path)))
            target = files[url.path]
            if url.scheme or url.netloc:
                if tag != "a" and url.scheme != "data":
                    yield f"{page} loads {address} from elsewhere."
            elif target not in anchors and not (target.is_relative_to(site) and target.is_file()):
                yield f"{page} links to {address}, which isn't in the site."
            elif target in anchors and unquote(url.fragment) not in anchors[target]:
                yield f"{page} links to {address}, but that page has no such place."


def _nothing_to_clear(_: str) -> None:
    """A site is always built afresh."""


def _copy_manual(source: Path) -> None:
    shutil.copytree(
        MANUAL, source, ignore=_not_sources, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    for folder in (source, *source.rglob("*/")):
        folder.chmod(0o700)  # an installed package may be read-only


def _copy_own_pages(games: Sequence[SiteGame], source: Path) -> None:
    """Each game's page from its project's docs/ folder."""
    for game in games:
        docs, page = game.book.folders.root / "docs", f"{game.folder}.md"
        (source / page).parent.mkdir(exist_ok=True)
        (source / page).unlink(missing_ok=True)
        if (docs / page).is_file():
            (source / page).write_text(read_text(docs / page), "utf-8")
            if docs != MANUAL and (docs / "images").is_dir():
                shutil.copytree(docs / "images", source / "images", dirs_exist_ok=True)


def _not_sources(folder: str, names: list[str]) -> list[str]:
    return [n for n in names if n.startswith((".", "_")) or Path(folder, n, MANIFEST).exists()]


def _mark_orphans(app: Sphinx, games: Sequence[SiteGame], is_the_site: bool) -> None:
    """Let a game's own page be in no toctree, and keep an unpublished game's out of search."""
    name = app.env.docname
    if is_the_site and name == f"{games[0].folder}/index":  # the first page has the same contents
        app.env.metadata[name]["orphan"] = ""
    if "/" in name and app.env.doc2path(name).suffix == ".md":
        app.env.metadata[name]["orphan"] = ""
        if name not in (game.folder for game in games):
            app.env.metadata[name]["no-search"] = ""
