"""Makes a book and a seeded second edition of it, so that the right pairs are known."""

import copy
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ruleslawyer._formats.markdown import shown
from ruleslawyer._formats.spec import read_spec

SPECS = Path(__file__).parents[3] / "spec"
#: Books repeat themselves, and only its place can tell one such rule from another.
STOCK = (
    "This may be done only once in each turn.",
    "A player who can't do all of this does as much as they can.",
    "The {} rule applies to every player.",
    "Several uses of {} in one turn have no further effect.",
)
_keys = count()


@dataclass(eq=False)
class Node:
    text: str
    children: list = field(default_factory=list)
    cites: int | None = None
    key: int = field(default_factory=_keys.__next__)

    def walk(self):
        for child in self.children:
            yield child
            yield from child.walk()


def book_of(game, rng):
    """Each of a shipped game's clauses is a section, and each of its sentences a rule."""
    book = Node("")
    for chapter in read_spec(SPECS / game).chapters:
        book.children.append(part := Node(chapter.title))
        for clause in chapter.clauses:
            sentences = re.split(r"(?<=[a-z]\.) (?=[A-Z])", shown(clause.text))
            sentences += [each.format(clause.title) for each in STOCK if rng.random() < 0.1]
            rules = [Node(f"{s[0].upper()}{s[1:]}".rstrip(".") + ".") for s in sentences]
            part.children.append(Node(clause.title, rules))
    every = [*book.walk()]
    for rule in (each for each in every if not each.children and rng.random() < 0.15):
        rule.cites = rng.choice(every).key
    return book


def next_edition(book, rng):
    """Of the rules, 4% go, 5% move elsewhere, 20% are reworded, and 6% more are new."""
    new = copy.deepcopy(book)
    sections = [e for e in new.walk() if e.children and not e.children[0].children]
    rules = [rule for section in sections for rule in section.children]
    words = [word for rule in rules for word in re.findall("[a-z]+", rule.text)]
    for section in sections:
        for rule in [*section.children]:
            fate = rng.random()
            if fate < 0.09 and len(section.children) > 1:
                section.children.remove(rule)
                if fate > 0.04:
                    _insert(rng.choice(sections).children, rule, rng)
            if rng.random() < 0.2:
                rule.text = _reworded(rule.text, words, rng.uniform(0.05, 0.4), rng)
            if rng.random() < 0.06:
                halves = [rng.choice(rules).text.split() for _ in range(3)]
                text = " ".join(w for each in halves for w in each[: len(each) // 3 + 1])
                _insert(section.children, Node(text.rstrip(".") + "."), rng)
        if rng.random() < 0.1:
            rng.shuffle(section.children)
        if rng.random() < 0.05:
            section.text = f"{rng.choice(words).title()} {section.text.split()[-1]}"
    for part in new.children:
        if len(part.children) > 1 and rng.random() < 0.3:
            moved = part.children.pop(rng.randrange(len(part.children)))
            _insert(rng.choice(new.children).children, moved, rng)
    _insert(new.children, new.children.pop(), rng)
    return new


def _insert(items, item, rng):
    items.insert(rng.randint(0, len(items)), item)


def _reworded(text, words, share, rng):
    own = text.rstrip(".").split()
    for _ in range(max(1, round(share * len(own)))):
        at = rng.randint(1, len(own))
        own[at : at + rng.randint(0, 1)] = [rng.choice(words)] * (rng.random() < 0.7)
    return " ".join(own) + "."


def numbers_of(node, prefix=""):
    found = {}
    for n, child in enumerate(node.children, 1):
        found |= {child.key: f"{prefix}{n}"} | numbers_of(child, f"{prefix}{n}.")
    return found


def text_of(book):
    numbers = numbers_of(book)
    see = {key: f" See rule {number}." for key, number in numbers.items()}
    return "\n\n".join(f"{numbers[e.key]}. {e.text}{see.get(e.cites, '')}" for e in book.walk())
