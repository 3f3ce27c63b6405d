"""What the links and pictures in a spec's chapters lead to."""

import os
import re
from pathlib import Path

from ruleslawyer._formats.markdown import PARAMETERS
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.numbers import is_number
from ruleslawyer._formats.references import Numbering
from ruleslawyer._support.files import has_suffix

ELSEWHERE = ("https://", "http://", "mailto:")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class LinkTargets:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.numbering = spec, Numbering(spec.clauses.values())
        #: As GitHub and Google Docs make an anchor from a heading.
        self._anchors = {
            _letters(form): c.id
            for c in reversed([*spec.clauses.values()])
            for form in (c.title, c.id, f"{c.number}{c.id}{c.title}")
        }

    def clause(self, target: str) -> str:
        anchor = target.partition("#")[2]
        if anchor in self.spec.clauses or not anchor:
            return anchor
        return self.numbering.clause(anchor) or self._anchors.get(_letters(anchor) or "?", "")

    def picture(self, target: str) -> Path | None:
        """Only from within the project, so that a chapter can't publish any other file."""
        path = Path(os.path.realpath(self.spec.folder / target.replace("\0", "")))
        is_own = path.is_relative_to(self.spec.folder.resolve().parents[1])
        return path if is_own and has_suffix(path, *_PICTURES) and os.path.isfile(path) else None  # noqa: PTH113

    def is_missing(self, picture: str) -> bool:
        return not picture.startswith((*ELSEWHERE, "data:")) and not self.picture(picture)

    def is_dead(self, link: str) -> bool:
        """A rule's number is left to the check of references."""
        file, _, anchor = link.partition("#")
        if link.startswith((*ELSEWHERE, PARAMETERS)) or self.clause(link) or is_number(anchor):
            return False
        return not (file and os.path.exists(self.spec.folder / file))  # noqa: PTH110


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()
