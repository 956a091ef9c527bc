"""A maze as a question in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from ._arguments import Position

if TYPE_CHECKING:
    from ._maze import Maze

MOST_CELLS = 1_000_000


def prompt(maze: Maze, style: str | None) -> str:
    if style not in (None, "grid", "edges"):
        raise ValueError(f'style must be "grid" or "edges", not {style!r}')
    if maze._cells > MOST_CELLS:
        raise ValueError(f"a maze in a prompt has at most {MOST_CELLS:,} cells")
    is_drawn = style == "grid" or (style is None and maze._engine.is_plain_square)
    paragraphs = [
        grid(maze) if is_drawn else edges(maze),
        "\n".join([ends(maze), *rules(maze)]),
        question(maze, is_drawn),
    ]
    return "\n\n".join(paragraphs)


def listed(positions: Iterable[Position]) -> str:
    return ", ".join(map(str, positions))


def grid(maze: Maze) -> str:
    walls = maze.to_numpy() == 1
    if maze.is_blocks:
        legend = "Each character is a cell: # is a wall, and . is open."
        symbols = np.where(walls, "#", ".")
        cells = symbols
    else:
        legend = "Each . is a cell. The lines | and - are walls between cells."
        # The gaps beside corner ends lead nowhere.
        walls[:, [0, -1]] = True
        symbols = np.full(walls.shape, "+", dtype="U3")
        symbols[::2, 1::2] = np.where(walls[::2, 1::2], "---", "   ")
        symbols[1::2, ::2] = np.where(walls[1::2, ::2], "|", " ")
        cells = symbols[1::2, 1::2]
        cells[:] = np.where(walls[1::2, 1::2], "###", " . ")
    for letter, position in [("S", maze.start), *(("E", goal) for goal in maze.goals)]:
        cells[position] = cells[position].replace(".", letter)
    picture = "\n".join(map("".join, symbols.tolist()))
    return (
        f"Here is a maze of {maze.rows} rows and {maze.cols} columns. {legend} "
        f"S is the start, and E is the goal.\n\n{picture}"
    )


def edges(maze: Maze) -> str:
    lines = "\n".join(f"{first} <-> {second}" for first, second in maze._passages())
    return f"Here is a maze. Each line is a passage between two cells.\n\n{lines}"


def ends(maze: Maze) -> str:
    numbers = "(row, column, floor)" if maze.floors > 1 else "(row, column)"
    origin = "" if maze.shape == "circle" else " at the top left"
    goal = "The goal is" if len(maze.goals) == 1 else "The goal is any one of"
    return (
        f"A position is {numbers}, counted from 0{origin}. "
        f"You start at {maze.start}. {goal} {listed(maze.goals)}."
    )


def rules(maze: Maze) -> Iterator[str]:
    if maze.nectar:
        yield f"The goal counts only once you have passed each of {listed(maze.nectar)}."
    for gate, sign in maze.gates.items():
        keys = " or ".join(str(at) for at, key in maze.keys.items() if key == sign)
        until = f" until you have passed its key at {keys}" if keys else ""
        yield f"The gate at {gate} cannot be entered{until}."
    if maze.ice:
        yield (
            f"There is ice at {listed(maze.ice)}. On ice you slide on the same way, until you "
            "leave it or meet a wall or a shut gate. The whole slide is one move."
        )
    for first, second in maze.portals:
        yield f"{first} and {second} are portals: a move that ends on one puts you on the other."
    if maze.spider:
        yield (
            f"A spider starts at {maze.spider}. After each of your moves that does not win, it "
            "takes two steps. Each is one cell toward your column if no wall is in the way, else "
            "one toward your row if no wall is in the way, else none. You lose if you ever share a "
            "cell with it. You may wait, which is a move."
        )
    if maze._engine.has_terrain:
        costs = maze.to_costs()
        for cost in np.unique(costs[costs > 1]):
            cells = map(tuple, np.argwhere(costs == cost).tolist())
            yield f"It costs {cost} to enter each of {listed(cells)}."
        wait = " A wait costs as much as entering the cell where you stand." if maze.spider else ""
        yield f"It costs 1 to enter any other cell.{wait}"


def question(maze: Maze, is_drawn: bool) -> str:
    best = "the cheapest route" if maze._engine.has_terrain else "the route with the fewest moves"
    if is_drawn:
        words = "up, down, left, right or wait" if maze.spider else "up, down, left or right"
        form = f"your moves from cell to cell, each of them {words}, with commas between"
    else:
        form = "the start and then your position after each move, with commas between"
    return (
        f'Find {best} from the start to the goal. End with a line that has "Answer:" and {form}. '
        'If there is no route, end with "Answer: none".'
    )
