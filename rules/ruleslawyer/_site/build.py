"""Builds the whole site: the games' pages, the manual and the reference."""

import io
import os
import re
import shutil
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ruleslawyer._engine.project import SHIPPED
from ruleslawyer._site.extension import add_pages, publish
from ruleslawyer._site.game_model import SiteGame
from ruleslawyer._site.output import MANIFEST, install
from ruleslawyer._site.reference import reference_pages
from ruleslawyer._support.text import read_text

MANUAL = SHIPPED / "docs"
# Text has its angle brackets escaped, so these find only real tags.
_ADDRESS = re.compile(r'<(\w+)\s[^<>]*?\b(?:href|src)="([^"]*)"')
_ID = re.compile(r'<\w+\s(?:[^<>]*?\s)?id="([^"]*)"')
_SETTINGS = {
    "project": "ruleslawyer",
    "extensions": ["myst_parser", "ruleslawyer.sphinx", "sphinx.ext.githubpages"],
    "ruleslawyer_games": [],  # they are checked already, and handed to `publish`
    "myst_heading_anchors": 4,
    "myst_enable_extensions": ["colon_fence", "deflist"],
    "highlight_language": "none",
    "html_theme": "furo",
    "html_title": "ruleslawyer",
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    "html_show_sphinx": False,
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
    """Write the site, and return its warnings and broken links."""
    with tempfile.TemporaryDirectory() as scratch, patch_docutils(), docutils_namespace():
        source, built, cache = (Path(scratch).resolve() / n for n in ("docs", "site", "cache"))
        _copy_sources(games, source)
        log = io.StringIO()
        settings = _SETTINGS | {"html_static_path": []}
        app = Sphinx(source, None, built, cache, "html", settings, status=None, warning=log)
        app.connect("doctree-read", lambda app, _: _mark_orphans(app, games))
        publish(app, games)
        add_pages(app, reference_pages(commands))
        app.build()
        warnings = re.sub(r"\x1b\[[\d;]*m", "", log.getvalue()).replace(f"{source.parent}/", "")
        faults = [*warnings.splitlines(), *broken_links(built)]
        install(built, out)
    return faults


def broken_links(site: Path) -> Iterator[str]:
    """The links of a built site that lead nowhere, and anything that it loads from elsewhere."""
    pages = {path: path.read_text("utf-8") for path in sorted(site.rglob("*.html"))}
    anchors = {path: {"", *map(unescape, _ID.findall(html))} for path, html in pages.items()}
    for path, html in pages.items():
        for tag, address in dict.fromkeys(_ADDRESS.findall(html)):
            url, page = urlsplit(unescape(address)), path.relative_to(site)
            target = Path(os.path.normpath(path.parent / unquote(url.path))) if url.path else path
            if url.scheme or url.netloc:
                if tag != "a" and url.scheme != "data":
                    yield f"{page} loads {address} from elsewhere."
            elif not (target.is_relative_to(site) and target.is_file()):
                yield f"{page} links to {address}, which isn't in the site."
            elif target in anchors and unquote(url.fragment) not in anchors[target]:
                yield f"{page} links to {address}, but that page has no such place."


def _copy_sources(games: Sequence[SiteGame], source: Path) -> None:
    """The manual, and each game's own page from that game's project."""
    shutil.copytree(MANUAL, source, ignore=_not_sources, copy_function=shutil.copyfile)
    for folder in (source, *source.rglob("*/")):
        folder.chmod(0o700)  # an installed package may be read-only
    _list_what_exists(source / "index.md")
    for game in games:
        docs, page = game.book.folders.root / "docs", f"{game.folder}.md"
        (source / page).parent.mkdir(exist_ok=True)
        (source / page).unlink(missing_ok=True)
        if (docs / page).is_file():
            (source / page).write_text(read_text(docs / page), "utf-8")
            if docs != MANUAL and (docs / "images").is_dir():
                shutil.copytree(docs / "images", source / "images", dirs_exist_ok=True)


def _list_what_exists(index: Path) -> None:
    """The index gives the order of the manual's pages. Any that it doesn't name come last."""
    pages = sorted(path.stem for path in index.parent.glob("*.md") if path != index)
    text = index.read_text("utf-8")
    named = re.findall(r"^[a-z-]+$", text, re.MULTILINE)
    for name in set(named) - set(pages):
        text = text.replace(f"\n{name}\n", "\n")
    others = "".join(f"{name}\n" for name in pages if name not in named)
    index.write_text(text.replace("\nreference/", f"\n{others}reference/", 1), "utf-8")


def _not_sources(folder: str, names: list[str]) -> list[str]:
    return [n for n in names if n.startswith((".", "_")) or Path(folder, n, MANIFEST).exists()]


def _mark_orphans(app: Sphinx, games: Sequence[SiteGame]) -> None:
    """Let a game's own page be in no toctree, and keep an unpublished game's out of search."""
    name = app.env.docname
    if "/" in name and app.env.doc2path(name).suffix == ".md":
        app.env.metadata[name]["orphan"] = ""
        if name not in (game.folder for game in games):
            app.env.metadata[name]["no-search"] = ""
