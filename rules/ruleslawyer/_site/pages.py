"""A game's pages, and the files that are published beside them."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from ruleslawyer._site.defects import defects
from ruleslawyer._site.export import rules_json
from ruleslawyer._site.game_model import Edition
from ruleslawyer._site.markdown import Prose
from ruleslawyer._site.standalone import standalone
from ruleslawyer._site.templating import render


def pages_of(game: Edition, has_own_page: bool = False) -> dict[str, str]:
    """Each page's HTML, by its name in the site. `games/<game>` is the game's own, if any."""
    show = partial(_renderer(game), defects=defects(game), alone=False)
    pages = {name: show("chapter.html", chapter=each) for name, each in game.chapters.items()}
    topics = {
        "components": game.setups or game.spec.components or game.spec.parameters,
        "glossary": game.spec.glossary,
        "variants": game.variants,
        "errata": game.errata,
        "questions": game.questions,
        "defects": True,
        "invariants": game.result.claims,
        "odds": game.odds,
        "evidence": True,
        "steps": game.book.has_engine,
    }
    for topic in filter(topics.get, topics):
        pages[topic] = show(f"{topic}.html")
        if topic == "errata":
            pages |= dict.fromkeys(game.sheets, "")  # keeps their place in the order
    pages |= {name: show("sheet.html", sheet=each, name=name) for name, each in game.sheets.items()}
    children = [f"{game.folder}/{name}" for name in pages] + [game.folder] * has_own_page
    pages["index"] = show("game.html", pages=set(pages), children=children)
    return {f"{game.folder}/{name}": page for name, page in pages.items()}


def files_of(game: Edition) -> dict[str, str]:
    show = _renderer(game)
    files = {f"{name}.md": show("sheet.md", sheet=each) for name, each in game.sheets.items()}
    page = show("defects.html", defects=defects(game), alone=True)
    files[f"{game.book.name}-defects.html"] = standalone(page, f"{game.folder}/defects")
    files["rules.json"] = rules_json(game)
    return {f"{game.folder}/{name}": text for name, text in files.items()}


def shelf(games: Sequence[Edition]) -> str:
    """A card for each game."""
    cards = [_renderer(game)("card.html") for game in games]
    return render("shelf.html", cards=cards, games=games)


def _renderer(game: Edition) -> Callable[..., str]:
    levels = Counter(each.level for each in game.result.evidence)
    return partial(render, game=game, result=game.result, prose=Prose(game), levels=levels)
