"""A Gymnasium environment. Importing this module registers it as ``mazewing/Maze-v0``.

>>> import gymnasium, mazewing.gym
>>> env = gymnasium.make("mazewing/Maze-v0", size=15)
>>> envs = gymnasium.make_vec("mazewing/Maze-v0", num_envs=1024, size=15)

``MazeEnv`` describes the keywords, observations, actions and rewards.
"""

try:
    import gymnasium
except ImportError as error:
    raise ImportError("mazewing.gym needs Gymnasium: pip install gymnasium") from error

from ._single import MazeEnv
from ._tiles import Tile
from ._vector import MazeVectorEnv

__all__ = ["MazeEnv", "MazeVectorEnv", "Tile"]

for _public in MazeEnv, MazeVectorEnv, Tile:
    _public.__module__ = __name__

gymnasium.register(
    "mazewing/Maze-v0",
    entry_point="mazewing.gym:MazeEnv",
    vector_entry_point="mazewing.gym:MazeVectorEnv",
)
