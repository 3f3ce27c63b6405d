"""Does something again whenever a file changes."""

from collections.abc import Callable, Sequence
from pathlib import Path

import watchfiles


def watch(sources: Sequence[Path], act: Callable[[], None], output: Path | None = None) -> None:
    """Acts now, and again after every change, even one made meanwhile. Never returns."""
    sources, outputs = [path.resolve() for path in sources], [output.resolve()] if output else []

    def is_source(path: Path) -> bool:
        is_generated = path.name.startswith(".") or "__pycache__" in path.parts
        inside = any(map(path.is_relative_to, sources))
        return inside and not (is_generated or any(map(path.is_relative_to, outputs)))

    def folders() -> set[Path]:
        # A source may not exist yet, or be replaced when it is saved, so its folder is watched.
        # That may be the user's home, so what lies below it is not.
        around = {next(filter(Path.is_dir, path.parents)) for path in sources}
        return around | {each for path in sources for each in path.glob("**/") if is_source(each)}

    while True:
        batches = watchfiles.watch(
            *(watched := folders()),
            watch_filter=lambda _, name: is_source(Path(name)),
            recursive=False,
            rust_timeout=200,
            yield_on_timeout=True,  # so that the first act starts once the watch is in place
            ignore_permission_denied=True,
        )
        for count, changes in enumerate(batches):
            if changes and folders() != watched:
                break
            if changes or count == 0:
                act()
