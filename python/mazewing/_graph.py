"""A maze as a networkx graph."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _engine
from ._arguments import Position

if TYPE_CHECKING:
    import networkx

    from ._maze import Maze

BYTES_FOR_A_NODE = 1000


def graph(maze: Maze) -> networkx.Graph[Position]:
    try:
        import networkx
    except ImportError as error:
        raise ImportError("to_networkx needs networkx: pip install networkx") from error

    _engine.check_memory(BYTES_FOR_A_NODE * maze._cells)
    result: networkx.Graph[Position] = networkx.Graph()
    result.graph.update(shape=maze.shape, rows=maze.rows, cols=maze.cols, floors=maze.floors)
    cells = maze._positions(maze._engine.cells().tolist())
    centres = maze._engine.centres().reshape(-1, 2).tolist()
    costs = maze.to_costs()
    for cell, (x, y) in zip(cells, centres, strict=True):
        # In a plot, y grows upward.
        result.add_node(cell, pos=(x, -y), cost=int(costs[cell]))
    result.add_edges_from(maze._passages())

    marks: dict[str, dict[Position, Any]] = {
        "start": {maze.start: True},
        "goal": dict.fromkeys(maze.goals, True),
        "nectar": dict.fromkeys(maze.nectar, True),
        "key": maze.keys,
        "gate": maze.gates,
        "ice": dict.fromkeys(maze.ice, True),
        "portal": {end: number for number, pair in enumerate(maze.portals, 1) for end in pair},
        "spider": {maze.spider: True} if maze.spider else {},
    }
    for name, values in marks.items():
        networkx.set_node_attributes(result, values, name)
    return result
