"""Tidies a web page before it is read: footnotes, comments, hidden text and styles by class."""

import re
from typing import Any

from ruleslawyer._importing.blocks import Manuscript

_NOTE = re.compile(r"(?i)^_?(?:sd)?(?:ftnt|ftn|fn|edn|footnote|endnote|cmnt)(?!.*(?:ref|anc))")
_CLASS = re.compile(r"(?<![^\s,}])\.([\w-]+)\s*\{([^{}]*)\}")
_HOLDERS = ("p", "li", "div", "td", "dd", "h1", "h2", "h3", "h4", "h5", "h6")
_NEAREST = f"ancestor-or-self::*[{' or '.join(f'self::{tag}' for tag in _HOLDERS)}][1]"


def tidy(root: Any, book: Manuscript) -> None:
    styles = dict(_CLASS.findall("".join(root.xpath("//style/text()"))))
    for element in root.xpath("//*[@class]") if styles else ():
        own = [styles.get(name, "") for name in element.get("class").split()]
        element.set("style", ";".join([*own, element.get("style", "")]))
    for element in root.xpath("//body//*[@hidden or @style]"):
        if "hidden" in element.attrib or re.search(r"display: ?none", element.get("style")):
            _leave_out(element, "hidden text", book)
    targets = {each.get("id") or each.get("name"): each for each in root.xpath("//*[@id or @name]")}
    for link in reversed(root.xpath("//a[starts-with(@href, '#')]")):
        name = link.get("href")[1:]
        if _NOTE.match(name) and (target := targets.pop(name, None)) is not None:
            _place_note(link, target, name, book)


def _place_note(link: Any, target: Any, name: str, book: Manuscript) -> None:
    """A footnote goes beneath the paragraph that cites it, so that it stays with that rule."""
    note, citing = (next(iter(e.xpath(_NEAREST)), None) for e in (target, link))
    if note is None or citing is None or note is citing or note in citing.iterancestors():
        return
    if note.tag == "p" and note.getparent().tag == "div" and len(note.getparent()) < 9:
        siblings = note.getparent().xpath(".//a[@id or @name]")
        note = note.getparent() if siblings == [target] else note
    if name.startswith("cmnt"):
        _leave_out(note, "comments", book)
        link.drop_tree()
        return
    for back in note.xpath(".//a[starts-with(@href, '#')]"):
        if re.search("ref|anc", back.get("href")):
            back.drop_tree()
    mark = link.text_content().strip("[] ")
    link.clear(keep_tail=True)
    link.tag, link.text = "span", f"[{mark}]"
    first = note[0] if len(note) and note[0].tag == "p" and not (note.text or "").strip() else note
    first.text = f"[{mark}] {first.text or ''}"
    note.drop_tree()
    note.tag, note.tail = "aside", None
    (citing.append if citing.tag in ("li", "td", "dd", "div") else citing.addnext)(note)


def _leave_out(element: Any, reason: str, book: Manuscript) -> None:
    if words := " ".join(element.text_content().split()):
        book.left_out[reason].append(words)
    element.drop_tree()
