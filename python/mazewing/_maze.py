"""One maze."""

from __future__ import annotations

import contextlib
import io
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _answers, _arguments, _engine, _files, _graph, _prompts, _thin_walls, _write
from ._arguments import Position, PositionLike, Positions
from ._results import Measures, Route, Verdict, warn
from ._write import RouteLike, Style

if TYPE_CHECKING:
    import networkx
    from typing_extensions import Unpack

# Past these sizes, a notebook or a terminal would be slow to show a maze.
MOST_CELLS_AS_SVG = 100 * 100
MOST_CELLS_SHOWN = 1001 * 1001


class Maze:
    """A maze of any kind, from ``generate``, ``read`` or one of the ``from_`` functions.

    A *thin-walled* maze has walls between its cells. In a *block* maze each cell is road or wall.
    A maze never changes. Two are equal when their walls, ends, items, rules and terrain are.
    """

    __slots__ = ("__weakref__", "_engine", "_origin")

    def __init__(self, compiled: _engine.Maze, origin: dict[str, Any] | None = None, /) -> None:
        if not isinstance(compiled, _engine.Maze):
            raise TypeError("a Maze comes from generate, read, from_numpy or the like")
        self._engine = compiled
        # The keywords of `generate` that give its artwork, which no file holds.
        self._origin = origin

    @property
    def code(self) -> str:
        """Its share code, which ``read``, the command and the game all take.

        A maze that no recipe made has one only up to 250,000 cells; past that it is a ValueError.
        """
        return self._engine.code()

    @property
    def rows(self) -> int:
        """Rows of cells, or the rings of a circle."""
        return self._engine.size[0]

    @property
    def cols(self) -> int:
        """Columns, or the cells of a circle's outer ring."""
        return self._engine.size[1]

    @property
    def floors(self) -> int:
        """Floors. With more than one, a position has a third number."""
        return self._engine.size[2]

    @property
    def shape(self) -> str:
        """The shape of its cells: one of ``SHAPES``."""
        return self._engine.shape

    @property
    def is_blocks(self) -> bool:
        """Whether its walls are whole cells."""
        return self._engine.is_blocks

    @property
    def is_night(self) -> bool:
        """Whether a player in the game sees only what is in sight."""
        return self._engine.is_night

    @property
    def start(self) -> Position:
        """Where a route begins."""
        return tuple(self._engine.start)

    @property
    def goal(self) -> Position:
        """The first of ``goals``, and most often the only one."""
        return self.goals[0]

    @property
    def goals(self) -> list[Position]:
        """Where a route may end, in reading order."""
        return self._positions(self._engine.goals)

    @property
    def nectar(self) -> list[Position]:
        """The drops that must be gathered before a goal counts."""
        return list(self._items("nectar"))

    @property
    def keys(self) -> dict[Position, str]:
        """The sign of the key at each position: circle, square, triangle or star."""
        return self._items("key")

    @property
    def gates(self) -> dict[Position, str]:
        """The sign of the key that opens the gate at each position."""
        return self._items("gate")

    @property
    def ice(self) -> list[Position]:
        """The cells on which you slide on."""
        return self._positions(self._engine.ice)

    @property
    def portals(self) -> list[tuple[Position, Position]]:
        """The pairs of portals."""
        ends = self._positions(self._engine.portals)
        return list(zip(ends[::2], ends[1::2], strict=True))

    @property
    def spider(self) -> Position | None:
        """Where the spider starts, if there is one."""
        return tuple(self._engine.spider) or None

    def neighbors(self, position: PositionLike) -> list[Position]:
        """The cells that a passage joins to this one. Gates do not count as walls."""
        at = _arguments.triple("position", position)
        if at is None:
            raise TypeError("position must be (row, col), not None")
        return self._positions(self._engine.neighbours(at))

    def with_ends(self, start: PositionLike | None = None, goal: Positions | None = None) -> Maze:
        """The same maze with another start, or with another goal or goals.

        A ``MazeWarning`` tells if an end takes the place of an item, ice, a portal or the spider.
        """
        if start is None and goal is None:
            return self
        goals = _arguments.triples("goal", goal)
        moved, losses = self._engine.with_ends(_arguments.triple("start", start), goals)
        warn(losses)
        return Maze(moved, self._origin)

    def solve(
        self,
        algorithm: str | None = None,
        *,
        start: PositionLike | None = None,
        goal: Positions | None = None,
        diagonal: bool = False,
        heuristic: str | None = None,
        heuristic_weight: float | None = None,
        seed: int = 0,
    ) -> Route | None:
        """Find the cheapest way to win, by all the maze's rules, or None if there is none.

        An algorithm, diagonal moves or a heuristic choose a solver that sees only walls and
        perhaps terrain. A ``MazeWarning`` then tells what it ignores, or that it gave up.

        Args:
            algorithm: One of ``SOLVERS``.
            start: In place of the maze's own.
            goal: One or several, likewise. The nearest counts.
            diagonal: Allow diagonal moves, which cost √2 and cut no corners.
            heuristic: For A* and greedy search: manhattan, octile, euclidean, chebyshev or zero.
            heuristic_weight: Multiplies it. Above 1, the route may not be the cheapest.
            seed: For the random mouse.
        """
        most = _engine.MAX_HEURISTIC_WEIGHT
        if heuristic_weight is not None and not 0 <= heuristic_weight <= most:
            raise ValueError(f"heuristic_weight must be from 0 to {most:g}, not {heuristic_weight}")
        choices = {
            "algorithm": _arguments.choice("algorithm", algorithm),
            "diagonal": bool(diagonal),
            "heuristic": _arguments.choice("heuristic", heuristic),
            "heuristic_weight": heuristic_weight,
            "seed": _arguments.whole("seed", seed, most=_arguments.MAX_U64),
        }
        found, doubts = _engine.solve(self.with_ends(start, goal)._engine, choices)
        warn(doubts)
        if found is None:
            return None
        numbers, cost, actions, visited = found
        path = numbers.reshape(-1, self._dimensions)
        # The engine gives a diagonal move as two actions.
        is_straight = actions is not None and len(actions) == len(path) - 1
        return Route(path, cost, actions if is_straight else None, visited)

    def distances(self, goal: Positions | None = None) -> NDArray[np.int32]:
        """The fewest steps from each cell to the nearest goal, by the walls alone.

        The array is indexed by position, and has -1 for a wall or a cell that is cut off.
        """
        return self._engine.distances(_arguments.triples("goal", goal)).reshape(self._cell_shape)

    def measure(self) -> Measures:
        """Count its parts, and grade its difficulty."""
        (cells, regions, loops, dead_ends, junctions), moves, difficulty = self._engine.measure()
        return Measures(cells, regions, loops, dead_ends, junctions, moves, difficulty)

    def prompt(self, style: Literal["grid", "edges"] | None = None) -> str:
        """The maze and its rules as a question for a language model. ``check`` marks the answer.

        Args:
            style: ``"grid"`` draws it in text and asks for moves. ``"edges"`` lists its passages
                and asks for positions; this is the default for what text cannot draw.
        """
        return _prompts.prompt(self, style)

    def check(self, answer: str | Route | Positions | None, *, diagonal: bool = False) -> Verdict:
        """Judge an answer by all the maze's rules. A wrong or unreadable one is no error.

        Args:
            answer: A route, positions, indices into ``ACTIONS``, or None to claim that there is no
                route; or text with positions, with moves such as ``RRDD`` or ``up, left``, or with
                ``none``. Of a longer text, what follows the last ``Answer:`` counts, or else its
                last line.
            diagonal: Allow diagonal moves.
        """
        try:
            texts = _answers.candidates(answer)
        except _answers.UnreadableAnswerError as error:
            least_cost = self.check(None, diagonal=diagonal).least_cost
            return Verdict(False, False, 0, 0.0, least_cost, str(error))
        fault, moves, cost, least, best = _engine.check_route(self._engine, texts, bool(diagonal))
        return Verdict(fault is None, best, moves, cost, least, fault)

    def to_numpy(self) -> NDArray[np.uint8]:
        """Its blocks, with 1 for wall and 0 for road. It needs square cells on one floor.

        With thin walls there are 2n + 1 a side, and cell (r, c) is block (2r + 1, 2c + 1). Ends in
        the first and last corners have gaps in the border beside them.
        """
        blocks = self._engine.blocks()
        return blocks.reshape(self._block_shape)

    def to_connections(self) -> NDArray[np.bool_]:
        """Whether each cell is open downward, and rightward: ``(2, rows, cols)``."""
        return self._engine.connections().view(np.bool_).reshape(2, self.rows, self.cols)

    def to_costs(self) -> NDArray[np.uint8]:
        """What each cell costs to enter, indexed by position, with 0 where there is no road.

        Thin walls lie between the cells, so they are not in it.
        """
        return self._engine.costs().reshape(self._cell_shape)

    def to_blocks(self) -> Maze:
        """The block maze that ``to_numpy`` shows, without ice, portals, the spider or terrain."""
        return Maze(self._engine.to_blocks())

    def to_thin_walls(self) -> Maze:
        """The maze with a cell for each block (2r + 1, 2c + 1), and the same passages.

        Raises:
            ValueError: If the blocks are not laid out as ``to_numpy`` lays out thin walls.
        """
        exact = self._engine.to_thin_walls()
        if exact is not None:
            return Maze(exact)
        blocks = self.to_numpy()
        connections = _thin_walls.connections(blocks)
        if self._engine.items or self.is_night or self.to_costs().max() > 1:
            raise ValueError("thin walls cannot keep these blocks' items, night or terrain")
        start, *goals = (
            _thin_walls.cell_of_end(end, blocks.shape) for end in (self.start, *self.goals)
        )
        return Maze(_engine.Maze.of_connections(connections)).with_ends(start, goals)

    def to_networkx(self) -> networkx.Graph[Position]:
        """A graph with a node for each open cell, named by position, and an edge for each passage.

        Each node has ``pos``, its place in a drawing, and ``cost``. Where they apply, it also has
        ``start``, ``goal``, ``nectar``, ``key``, ``gate``, ``ice``, ``portal`` and ``spider``.
        """
        return _graph.graph(self)

    def save(
        self,
        file: _files.PathLike | IO[bytes] | IO[str],
        format: str | None = None,
        *,
        route: RouteLike = None,
        **style: Unpack[Style],
    ) -> None:
        """Write it to a file, which is replaced whole or not at all.

        A ``MazeWarning`` tells what the format has to leave out.

        Args:
            file: A path, or an open file.
            format: One of ``FORMATS``. By default the ending of the file's name decides.
            route: A route or positions to draw in it, or True for the best route.
            **style: The command's flags for pictures, pages and solids, such as ``theme="garden"``,
                ``cell_size="6mm"``, ``paper="a4"`` or ``title="For Ann"``. With
                ``on_picture=True``, the route is drawn on the picture that the maze was read from.
        """
        if isinstance(file, str | os.PathLike):
            path = Path(file)
            choices = _write.choices(format or _write.format_of(path), route, style)
            warn(_write.to_file(self._engine, path, choices))
        elif not hasattr(file, "write"):
            raise TypeError(f"file must be a path or an open file, not {type(file).__name__}")
        elif format is None:
            raise ValueError("an open file needs format=")
        else:
            content = self._written(format, route, style)
            stream: IO[Any] = file
            stream.write(content.decode() if isinstance(file, io.TextIOBase) else content)

    def to_bytes(
        self, format: str = "native", *, route: RouteLike = None, **style: Unpack[Style]
    ) -> bytes:
        """What ``save`` would write. The native format holds any maze whole."""
        return self._written(format, route, style)

    def to_text(self, format: str = "blocks", *, route: RouteLike = None) -> str:
        """It in a format that is text, such as blocks, lines, unicode, csv or graphml."""
        try:
            return self._written(format, route, {}).decode()
        except UnicodeDecodeError:
            raise ValueError(f"{format} is not text; use to_bytes") from None

    def draw(self, route: RouteLike = None, **style: Unpack[Style]) -> Drawing:
        """A picture for a notebook to show, with a route and a style as for ``save``."""
        is_svg = self._cells <= MOST_CELLS_AS_SVG and not style.get("on_picture")
        format = "svg" if is_svg else "png"
        return Drawing(format, self._written(format, route, style))

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, Any]:
        return self.draw()._repr_mimebundle_() if self._cells <= MOST_CELLS_SHOWN else {}

    def __str__(self) -> str:
        if not self._engine.is_plain_square or self._cells > MOST_CELLS_SHOWN:
            return repr(self)
        choices = _write.choices("blocks" if self.is_blocks else "unicode", None, {})
        lines = _engine.write(self._engine, None, choices)[0].decode().splitlines()
        # The format of blocks has a line with the size.
        return "\n".join(lines[1:] if self.is_blocks else map(str.rstrip, lines))

    def __repr__(self) -> str:
        size = f"{self.rows} rings" if self.shape == "circle" else f"{self.rows}×{self.cols}"
        kind = "blocks" if self.is_blocks else self.shape
        floors = f" on {self.floors} floors" if self.floors > 1 else ""
        return f"<Maze {size} {kind}{floors}, from {self.start} to {self.goal}>"

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._engine.fingerprint())

    def __reduce__(self) -> tuple[Callable[[bytes], Maze], tuple[bytes], dict[str, Any] | None]:
        from ._read import read

        return read, (self.to_bytes(),), self._origin

    def __setstate__(self, origin: dict[str, Any]) -> None:
        from ._generate import generate

        # Another version, or other fonts, may not make it again. It then has a stepped edge.
        with contextlib.suppress(TypeError, ValueError):
            made = generate(**origin)
            if made != self:
                made = made.with_ends(self.start, self.goals)
            if made == self:
                self._engine = made._engine
                self._origin = origin

    def __copy__(self) -> Maze:
        return self

    def __deepcopy__(self, memo: object) -> Maze:
        return self

    @property
    def _dimensions(self) -> int:
        return 3 if self.floors > 1 else 2

    @property
    def _cells(self) -> int:
        return self.rows * self.cols * self.floors

    @property
    def _cell_shape(self) -> tuple[int, ...]:
        return self._engine.size[: self._dimensions]

    @property
    def _block_shape(self) -> tuple[int, int]:
        return (self.rows, self.cols) if self.is_blocks else (2 * self.rows + 1, 2 * self.cols + 1)

    def _positions(self, numbers: Iterable[int]) -> list[Position]:
        return list(zip(*[iter(numbers)] * self._dimensions, strict=True))

    def _passages(self) -> list[tuple[Position, Position]]:
        ends = self._positions(self._engine.passages().tolist())
        return list(zip(ends[::2], ends[1::2], strict=True))

    def _items(self, kind: str) -> dict[Position, str]:
        return {tuple(at): key for at, found, key in self._engine.items if found == kind}

    def _written(self, format: str, route: RouteLike, style: Style) -> bytes:
        content, dropped = _engine.write(self._engine, None, _write.choices(format, route, style))
        warn(dropped, stacklevel=3)
        return content


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture from ``Maze.draw``, which shows itself in a notebook."""

    format: str
    """Either svg or png."""

    content: bytes
    """The bytes of the file."""

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, Any]:
        if self.format == "svg":
            return {"image/svg+xml": self.content.decode()}
        return {"image/png": self.content}

    def __repr__(self) -> str:
        return f"<Drawing: {len(self.content):,} bytes of {self.format}>"
