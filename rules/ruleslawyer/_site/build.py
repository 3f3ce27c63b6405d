"""Builds the whole site: the games' pages, the manual and the reference."""

import io
import re
import shutil
import tempfile
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ruleslawyer._engine.project import SHIPPED
from ruleslawyer._site.extension import add_pages, publish
from ruleslawyer._site.game_model import Edition
from ruleslawyer._site.links import broken_links
from ruleslawyer._site.output import MANIFEST, install
from ruleslawyer._site.reference import reference_pages
from ruleslawyer._support.text import read_text

MANUAL = SHIPPED / "docs"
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


def build(games: Sequence[Edition], commands: Mapping[str, ArgumentParser], out: Path) -> list[str]:
    """Writes the site even if something is wrong with it, and returns what is."""
    with tempfile.TemporaryDirectory() as scratch, patch_docutils(), docutils_namespace():
        source, built, cache = (Path(scratch).resolve() / n for n in ("docs", "site", "cache"))
        _gather(games, source)
        log = io.StringIO()
        settings = _SETTINGS | {"html_static_path": []}
        app = Sphinx(source, None, built, cache, "html", settings, status=None, warning=log)
        app.connect("doctree-read", lambda app, _: _set_aside(app, games))
        publish(app, games)
        add_pages(app, reference_pages(commands))
        app.build()
        warnings = re.sub(r"\x1b\[[\d;]*m", "", log.getvalue()).replace(f"{source.parent}/", "")
        faults = [*warnings.splitlines(), *broken_links(built)]
        install(built, out)
    return faults


def _gather(games: Sequence[Edition], source: Path) -> None:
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


def _set_aside(app: Sphinx, games: Sequence[Edition]) -> None:
    """The manual may link to the page of a game that isn't published. Nothing else leads there."""
    name = app.env.docname
    if "/" in name and app.env.doc2path(name).suffix == ".md":
        app.env.metadata[name]["orphan"] = ""
        if name not in (game.folder for game in games):
            app.env.metadata[name]["no-search"] = ""
