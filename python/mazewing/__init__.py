"""Generate, solve, read and draw mazes, on the engine of the ``mazewing`` command.

>>> import mazewing
>>> maze = mazewing.generate(20, 30, algorithm="kruskal", seed=7)
>>> maze.to_numpy().shape
(41, 61)
>>> route = maze.solve()

``find_path`` and ``distance_field`` search any array of costs. ``dataset`` and ``batches`` make
solved mazes by the million. ``import mazewing.gym`` registers a Gymnasium environment.
"""

from ._arguments import Position
from ._batch import Batch
from ._cost_arrays import distance_field, find_path
from ._dataset import batches, dataset
from ._engine import FORMATS, GENERATORS, SHAPES, SILHOUETTES, SOLVERS
from ._engine import VERSION as __version__
from ._generate import generate
from ._maze import Drawing, Maze
from ._read import from_connections, from_costs, from_numpy, read
from ._results import ACTIONS, MazeWarning, Measures, Route, Verdict

__all__ = [
    "ACTIONS",
    "FORMATS",
    "GENERATORS",
    "SHAPES",
    "SILHOUETTES",
    "SOLVERS",
    "Batch",
    "Drawing",
    "Maze",
    "MazeWarning",
    "Measures",
    "Position",
    "Route",
    "Verdict",
    "__version__",
    "batches",
    "dataset",
    "distance_field",
    "find_path",
    "from_connections",
    "from_costs",
    "from_numpy",
    "generate",
    "read",
]

# Pickles record these names, so they must not depend on how the private modules are arranged.
for _public in Batch, Drawing, Maze, MazeWarning, Measures, Route, Verdict, read:
    _public.__module__ = __name__
