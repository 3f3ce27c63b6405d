"""Games may use only the members of `RuleSet` and `Game` that docs/writing-rules.md lists."""

import ast
import re
from pathlib import Path

import pytest

from ruleslawyer import RuleSet

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "writing-rules.md").read_text("utf-8")
PUBLIC = {
    owner: set(re.findall(rf"`{owner}\.(\w+)", "".join(re.findall(r"^\| `.*", PAGE, re.M))))
    for owner in ("rules", "game")
}
GAMES = [path for path in (ROOT / "rules").iterdir() if path.name != "ruleslawyer"]


@pytest.fixture(scope="module")
def members(meltwater_rules):
    return {"rules": set(dir(meltwater_rules)), "game": set(dir(meltwater_rules.start()))}


def private_uses(text, members):
    """Reads of a private member on `rules`, on `game`, or on any name that is bound to one."""
    nodes = list(ast.walk(ast.parse(text)))
    owners = {"rules": "rules", "game": "game"}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], ast.Attribute(_, "rules")):
                owners[name] = "rules"
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(ast.Name("game"), "copy"))):
                owners[name] = "game"
            case ast.arg(name, ast.Name("RuleSet")):
                owners[name] = "rules"
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name) | ast.Attribute(_, name), member) if name in owners:
                if member in members[owners[name]] - PUBLIC[owners[name]]:
                    yield ast.unparse(node)


@pytest.mark.parametrize(
    "folder", [*GAMES, ROOT / "template", ROOT / "errata"], ids=lambda p: p.name
)
def test_games_use_only_public_members(folder, members):
    texts = {path: path.read_text("utf-8") for path in folder.rglob("*.py")}
    assert not [(path, use) for path, text in texts.items() for use in private_uses(text, members)]


def test_a_private_member_would_be_noticed(members):
    text = "game.rules.book\nr = game.rules\nr.bind(x)\ngame._position\ngame.rules.blank(b)"
    assert set(private_uses(text, members)) == {"game.rules.book", "r.bind", "game._position"}


def test_the_page_and_the_api_reference_agree(members):
    assert all(PUBLIC[owner] <= members[owner] for owner in PUBLIC)
    assert set(re.findall(r"`(\w+)`", RuleSet.__doc__)) == PUBLIC["rules"]
    assert {name for name in members["game"] if not name.startswith("_")} == PUBLIC["game"]
