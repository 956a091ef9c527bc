"""Finding the route in what a person or a language model wrote."""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

from ._results import ACTIONS, Route

MARKER = re.compile(r"<answer>|\\boxed\{|\banswer(?: is:?|[*_]*\s*[:：])", re.IGNORECASE)
DECORATION = re.compile(r"```\w*|\\(?:text|mathrm)\b|\\[()\[\],; ]|</answer>|[*`_${}]")


class UnreadableAnswerError(Exception):
    """Numbers that are neither actions nor positions."""


def candidates(answer: object) -> list[str]:
    """Texts for the engine's checker, which takes the first that it can read."""
    if answer is None:
        return ["none"]
    if isinstance(answer, str):
        return in_text(answer)
    steps = answer.path if isinstance(answer, Route) else answer
    if not isinstance(steps, Iterable) or isinstance(steps, bytes):
        raise TypeError(f"an answer is text, a route or positions, not {type(answer).__name__}")
    try:
        array = np.asarray(steps if isinstance(steps, np.ndarray) else list(steps))
    except ValueError:
        raise UnreadableAnswerError("the positions do not all have as many numbers") from None
    if array.dtype.kind == "U":
        return [" ".join(array.ravel().tolist())]
    if array.size == 0:
        return ["none"]
    if array.dtype.kind not in "iu" or array.ndim not in (1, 2):
        raise TypeError("actions must be whole numbers, and positions rows of them")
    # The paths and actions of a batch are padded at the end.
    used = np.flatnonzero((array != -1).reshape(len(array), -1).any(axis=1))
    if len(used) == 0:
        return ["none"]
    given = array[: used[-1] + 1].tolist()
    if array.ndim == 2:
        return [str(given)]
    for number, action in enumerate(given, 1):
        if not 0 <= action < len(ACTIONS):
            raise UnreadableAnswerError(f"move {number} is {action}, not an index into {ACTIONS}")
    return [" ".join(ACTIONS[action] for action in given)]


def in_text(text: str) -> list[str]:
    # Half of a surrogate pair cannot be passed to the engine.
    text = text.encode(errors="replace").decode()
    *before, after = MARKER.split(text)
    if before:
        answer = plain(after.partition("</answer>")[0])
        paragraph = re.split(r"\n\s*\n", answer)[0]
        return [part for part in (paragraph, paragraph.partition("\n")[0]) if part]
    lines = plain(text).splitlines()
    if not lines:
        return []
    # The engine would take the numbers in a model's reasoning for positions.
    has_prose = any(len(re.findall(r"[^\W\d]{2,}", line)) > 2 for line in lines[:-1])
    return [lines[-1]] if has_prose else [text, lines[-1]]


def plain(text: str) -> str:
    """Without the marks of Markdown and LaTeX."""
    return DECORATION.sub(" ", text).strip()
