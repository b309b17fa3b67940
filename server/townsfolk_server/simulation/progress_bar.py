"""The Python API's progress bar. It is plain text, so a notebook needs no widgets to show it."""

import sys

from tqdm import tqdm

FORMAT = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


def is_watched() -> bool:
    return "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())


class ProgressBar:
    """It shows after half a second, and is wiped on leaving. Without a `total`, only the text shows."""

    def __init__(self, total: float | None, *, shown: bool) -> None:
        layout = FORMAT if total else "{desc}"
        options = {"delay": 0.5, "leave": False, "miniters": 0, "smoothing": 0}
        self._bar = tqdm(total=total, bar_format=layout, **options) if shown else None

    def show(self, text: str, done: float = 0) -> None:
        if self._bar is not None:
            self._bar.set_description_str(text, refresh=False)
            self._bar.update(done - self._bar.n)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
