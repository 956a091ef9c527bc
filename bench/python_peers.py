#!/usr/bin/env python3
"""Races the Python package with its peers, in turn, by the CPU time of all threads.

Usage: bench/python_peers.py [mazes] [routes] [steps] [million]     (all four by default)
"""

import resource
import sys
import time
from collections.abc import Callable
from importlib.metadata import version

import gymnasium
import numpy as np

import mazewing
import mazewing.gym

ROUNDS = 5

# The work, and how many units one call of it does.
Entry = tuple[Callable[[], object], int]


def race(title: str, unit: str, ours: dict[str, Entry], peers: dict[str, Entry]) -> None:
    """Prints a table of each one's best round, and how many times the best peer's rate it has."""
    entries = ours | peers
    rates = dict.fromkeys(entries, 0.0)
    for _ in range(ROUNDS):
        for name, (work, units) in entries.items():
            began = time.process_time()
            work()
            rates[name] = max(rates[name], units / (time.process_time() - began))
    best_peer = max(rates[name] for name in peers)
    print(f"| {title} | {unit} a second | Times the best peer |\n|---|---|---|")
    for name, rate in rates.items():
        digits = 0 if rate >= 100 else 1
        ratio = f"{rate / best_peer:.1f}" if name in ours else ""
        print(f"| {name} | {rate:,.{digits}f} | {ratio} |")
    print(flush=True)


def named(*packages: str) -> str:
    return " with ".join(f"{package} {version(package)}" for package in packages)


def mazes() -> None:
    import labmaze
    import pyastar2d
    from maze_dataset import MazeDataset, MazeDatasetConfig
    from mazelib import Maze
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.solve.BacktrackingSolver import BacktrackingSolver

    def as_dataset() -> object:
        batch = mazewing.dataset(5000, 32, seed=1)
        return batch.connections, batch.paths

    def one_by_one() -> None:
        for seed in range(1000):
            maze = mazewing.generate(32, seed=seed)
            assert maze.to_numpy().size and maze.solve()

    def with_labmaze() -> None:
        maze = labmaze.RandomMaze(
            height=65, width=65, max_rooms=0, simplify=False, extra_connection_probability=0
        )
        for _ in range(100):
            maze.regenerate()
            costs = np.where(np.asarray(maze.entity_layer) == "*", np.float32("inf"), np.float32(1))
            assert pyastar2d.astar_path(costs, (1, 1), (63, 63)) is not None

    def with_maze_dataset() -> object:
        return MazeDataset.generate(MazeDatasetConfig(name="race", grid_n=32, n_mazes=10))

    def with_mazelib() -> None:
        for seed in range(1, 6):
            maze = Maze(seed)
            maze.generator = BacktrackingGenerator(32, 32)
            maze.generate()
            maze.start = (1, 0)
            maze.end = (63, 64)
            maze.solver = BacktrackingSolver()
            maze.solve()

    ours = {
        "`dataset`, with `connections` and `paths`": (as_dataset, 5000),
        "`generate`, `to_numpy` and `solve`": (one_by_one, 1000),
    }
    peers = {
        named("labmaze", "pyastar2d"): (with_labmaze, 100),
        named("maze-dataset"): (with_maze_dataset, 10),
        named("mazelib"): (with_mazelib, 5),
    }
    race("32×32 mazes, made and solved", "Mazes", ours, peers)


def routes() -> None:
    import pyastar2d
    import tcod.path
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import dijkstra

    rng = np.random.default_rng(1)
    whole = rng.integers(1, 10, (1000, 1000)).astype(np.float32)
    start = (0, 0)
    goal = (999, 999)
    ids = np.arange(whole.size).reshape(whole.shape)
    sources = np.r_[ids[:, :-1].ravel(), ids[:-1].ravel(), ids[:, 1:].ravel(), ids[1:].ravel()]
    targets = np.r_[ids[:, 1:].ravel(), ids[1:].ravel(), ids[:, :-1].ravel(), ids[:-1].ravel()]
    graph = csr_matrix((whole.ravel()[targets].astype(float), (sources, targets)))

    def with_tcod() -> object:
        finder = tcod.path.Pathfinder(
            tcod.path.SimpleGraph(cost=whole.astype(np.int8), cardinal=1, diagonal=0)
        )
        finder.add_root(start)
        return finder.path_to(goal)

    def on_array(costs: np.ndarray) -> tuple[dict[str, Entry], dict[str, Entry]]:
        route = mazewing.find_path(costs, start, goal)
        theirs = pyastar2d.astar_path(costs, start, goal)
        assert route and np.isclose(route.cost, costs[tuple(theirs[1:].T)].sum(), rtol=1e-4)
        return (
            {"`find_path`": (lambda: mazewing.find_path(costs, start, goal), 1)},
            {named("pyastar2d"): (lambda: pyastar2d.astar_path(costs, start, goal), 1)},
        )

    ours, peers = on_array(whole)
    peers[f"{named('scipy')}, with the graph built"] = (lambda: dijkstra(graph, indices=0), 1)
    peers[named("tcod")] = (with_tcod, 1)
    race("1000×1000 whole costs from 1 to 9", "Routes", ours, peers)
    for most in 9, 100_000:
        costs = rng.uniform(1, most, whole.shape).astype(np.float32)
        race(f"The same, with fractions from 1 to {most:,}", "Routes", *on_array(costs))


def steps() -> None:
    import minigrid  # noqa: F401

    rng = np.random.default_rng(1)

    def vectorised(view: str) -> Entry:
        envs = gymnasium.make_vec("mazewing/Maze-v0", num_envs=1024, size=15, view=view)
        envs.reset(seed=1)
        # Enough for every episode to end and begin anew.
        actions = rng.integers(0, 4, (1000, 1024))

        def work() -> None:
            for row in actions:
                envs.step(row)

        return work, actions.size

    def single(env: gymnasium.Env[object, int], action_count: int) -> Entry:
        env.reset(seed=1)
        actions = rng.integers(0, action_count, 2000).tolist()

        def work() -> None:
            for action in actions:
                _, _, terminated, truncated, _ = env.step(action)
                if terminated or truncated:
                    env.reset()

        return work, len(actions)

    ours = {
        "1,024 at once, full view": vectorised("full"),
        "1,024 at once, local view": vectorised("local"),
        "One, full view": single(gymnasium.make("mazewing/Maze-v0", size=15), 4),
    }
    peers = {f"{named('minigrid')}, Empty-8x8": single(gymnasium.make("MiniGrid-Empty-8x8-v0"), 3)}
    race("An environment of 15×15, with random actions", "Steps", ours, peers)


def million() -> None:
    def report(what: str) -> None:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
        print(f"{what}: {time.process_time() - began:.1f} s of CPU, and a peak of {peak} MB")

    began = time.process_time()
    for batch in mazewing.batches(1_000_000, 16, seed=1):
        assert len(batch.connections) == len(batch.paths)
    report("A million 16×16 mazes in batches, with connections and paths")

    began = time.process_time()
    batch = mazewing.dataset(1_000_000, 16, seed=1)
    report("All at once")
    assert len(batch.connections) == len(batch.paths)
    report("With connections and paths too")
    print(flush=True)


# The peak of memory is that of the process, so it is measured before any peer is imported.
SECTIONS = {"million": million, "mazes": mazes, "routes": routes, "steps": steps}

if __name__ == "__main__":
    if not SECTIONS.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    for name, section in SECTIONS.items():
        if name in (sys.argv[1:] or SECTIONS):
            section()
