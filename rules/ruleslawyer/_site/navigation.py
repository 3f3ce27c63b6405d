"""The menu at the side of each page. Sphinx's own copies every page's headings for every page."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from sphinx.application import Sphinx

_AROUND = 30  # pages listed on each side of the current one, so that a menu's size is bounded


def list_only_pages(app: Sphinx, page: str, _: str, context: dict[str, Any], __: object) -> None:
    """For a site with no manual, whose root lists the games or one game's pages."""
    beneath: Mapping[str, Sequence[str]] = app.env.toctree_includes

    def menu(parent: str) -> str:
        pages = beneath.get(parent, ())
        at = pages.index(page) if page in pages else 0
        first = max(0, at - _AROUND)
        shown = [*pages[first : first + 2 * _AROUND], *pages[first + 2 * _AROUND :][-10:]]
        return f"<ul>{''.join(map(entry, shown))}</ul>" if shown else ""

    def entry(name: str) -> str:
        current = " current" * (name == page or page in beneath.get(name, ()))
        address, title = escape(context["pathto"](name)), escape(app.env.titles[name].astext())
        link = f'<a class="reference internal{current}" href="{address}">{title}</a>'
        return f'<li class="toctree-l1{current}">{link}{menu(name)}</li>'

    context["toctree"] = lambda **_: menu(app.config.root_doc)
