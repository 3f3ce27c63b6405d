"""Where a PDF's page has pictures: its images, and drawings made of many shapes."""

from collections.abc import Iterable
from typing import Any

Box = tuple[float, float, float, float]  # left, top, right and bottom
_LEAST_SIDE = 28  # in points
_LEAST_SHAPES = 12
_MOST_SHAPES = 5_000


def pictures_on(page: Any) -> list[Box]:
    """A picture that fills the page is its background, and is left out."""
    shapes = [each for each in page.curves if max(each["width"], each["height"]) < page.width / 3]
    drawings = [
        box for box, n in _clusters(map(box_of, shapes[:_MOST_SHAPES])) if n >= _LEAST_SHAPES
    ]
    left, top, right, bottom = page.bbox
    found = []
    for a, b, c, d in (*map(box_of, page.images), *drawings):
        a, b, c, d = box = max(a, left), max(b, top), min(c, right), min(d, bottom)
        if min(c - a, d - b) >= _LEAST_SIDE and (c - a) * (d - b) < 0.8 * page.width * page.height:
            found.append(box)
    return [box for box, _ in _clusters(found, 0)]


def box_of(thing: Any) -> Box:
    return thing["x0"], thing["top"], thing["x1"], thing["bottom"]


def is_inside(box: Box, outer: Box) -> bool:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]


def _clusters(boxes: Iterable[Box], gap: float = 6) -> list[tuple[Box, int]]:
    """The bounds of each group of boxes that touch, and how many it has."""
    found: list[tuple[Box, int]] = []
    for box in boxes:
        near = [each for each in found if _touch(each[0], box, gap)]
        lefts, tops, rights, bottoms = zip(box, *(each[0] for each in near), strict=True)
        found = [each for each in found if each not in near]
        found.append(
            ((min(lefts), min(tops), max(rights), max(bottoms)), 1 + sum(n for _, n in near))
        )
    return found


def _touch(a: Box, b: Box, gap: float) -> bool:
    return a[0] - gap <= b[2] and b[0] - gap <= a[2] and a[1] - gap <= b[3] and b[1] - gap <= a[3]
