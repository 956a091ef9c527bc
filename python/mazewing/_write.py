"""Writing a maze in any format."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

import numpy as np

from . import _arguments, _engine, _files
from ._results import Route

RouteLike: TypeAlias = Route | _arguments.Positions | bool | None


class Style(TypedDict, total=False):
    """The command's flags for pictures, pages and solids. Lengths have units, as in "6mm"."""

    theme: str
    marks: str
    story: str
    story_line: str
    start_picture: _files.PathLike
    goal_picture: _files.PathLike
    wall_width: str
    wall_colour: str
    wall_color: str
    route_colour: str
    route_color: str
    background: str
    cell_size: str
    margin: str
    dpi: int
    paper: str
    landscape: bool
    title: str
    name_line: bool
    caption: bool
    base_url: str
    tiles: str
    answer_page: bool
    language: str
    fonts: Sequence[_files.PathLike]
    marble: str
    wall_height: str
    base: str
    closed: bool
    on_picture: bool


def choices(format: str, route: RouteLike, style: Style) -> dict[str, Any]:
    given: dict[str, Any] = {name: value for name, value in style.items() if value is not None}
    on_picture = bool(given.pop("on_picture", False))
    for name in given.keys() & {"start_picture", "goal_picture"}:
        given[name] = _files.read_file(given[name])
    if "fonts" in given:
        paths = (
            [given["fonts"]] if isinstance(given["fonts"], str | os.PathLike) else given["fonts"]
        )
        given["fonts"] = [_files.read_file(path) for path in paths]
    return {
        "format": _arguments.text("format", format),
        "route": route_choice(route),
        "on_picture": on_picture,
        "style": given,
    }


def route_choice(route: RouteLike) -> list[_arguments.Triple] | bool | None:
    if route is None or isinstance(route, bool):
        return route or None
    path = route.path if isinstance(route, Route) else route
    if isinstance(path, np.ndarray) and path.ndim == 2:
        # The paths of a batch are padded.
        path = path[(path != -1).any(axis=1)]
    return _arguments.triples("route", path)


def format_of(path: Path) -> str:
    found = _engine.format_of_ending(path.suffix)
    if found is None:
        raise ValueError(
            f"{path}: no format has this ending; use one such as .png, .svg, .pdf, .txt or .mzw, "
            "or give format="
        )
    return found


def to_file(maze: _engine.Maze, path: Path, choices: dict[str, Any]) -> list[str]:
    """Returns the warnings."""
    with _files.replacing(path) as draft:
        _, dropped = _engine.write(maze, draft, choices)
    if choices["format"].lower() == "tiled" and path.is_file():
        name, picture = _engine.tileset()
        tileset = path.resolve().with_name(name)
        # One that is there may have been repainted.
        if not tileset.exists():
            tileset.write_bytes(picture)
    return dropped
