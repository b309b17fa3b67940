"""What goes wrong with a world, and where in its files."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

Key = str | int


class WorldError(Exception):
    """A world or resident cannot be used. The message gives the cause and the fix."""


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    message: str
    warning: bool = False
    """The world runs all the same."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


@dataclass(frozen=True)
class Cursor:
    """A position in a file, at which problems can be reported. Index it as you index the data."""

    problems: list[Problem]
    file: str = ""
    lines: dict[tuple[Key, ...], int] = field(default_factory=dict)
    path: tuple[Key, ...] = ()

    def __getitem__(self, key: Key) -> "Cursor":
        return replace(self, path=(*self.path, key))

    def report(self, message: str, *, warning: bool = False) -> None:
        """Records a problem at this line, or at the nearest enclosing one that the file has."""
        enclosing = (self.path[:length] for length in range(len(self.path), -1, -1))
        line = next((self.lines[path] for path in enclosing if path in self.lines), None)
        self.problems.append(Problem(self.file, line, message, warning))

    def warn(self, message: str) -> None:
        self.report(message, warning=True)


def faults(problems: Iterable[Problem]) -> list[Problem]:
    """Those that are more than warnings."""
    return [problem for problem in problems if not problem.warning]


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the closest choice, or else lists a few."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.65):
        return f'Did you mean "{by_folded[close[0]]}"?'
    names = list(by_folded.values())
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"
