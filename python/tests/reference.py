"""Answers that owe nothing to the engine: a search by SciPy, and a second copy of the rules."""

import heapq
from typing import NamedTuple

import numpy as np
from scipy.sparse import lil_matrix
from scipy.sparse.csgraph import dijkstra

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
WAIT = 4


def flags(keywords):
    """The command's flags for keywords."""
    for name, value in keywords.items():
        yield "--" + name.replace("_", "-")
        if value is not True:
            yield ",".join(map(str, value)) if isinstance(value, tuple) else value


def costs_to(costs, goals, diagonal=False):
    """The least cost from each cell of an array to a goal."""
    costs = np.asarray(costs, float)
    is_open = np.pad((costs > 0) & np.isfinite(costs), 1)
    ids = np.arange(costs.size).reshape(costs.shape)
    backward = lil_matrix((costs.size, costs.size))
    for row, col in np.argwhere(is_open):
        for down, across in STEPS + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonal:
            if (
                is_open[row + down, col + across]
                & is_open[row + down, col]
                & is_open[row, col + across]
            ):
                entered = (row + down - 1, col + across - 1)
                backward[ids[entered], ids[row - 1, col - 1]] = costs[entered] * np.hypot(
                    down, across
                )
    sources = [ids[goal] for goal in goals]
    return dijkstra(backward.tocsr(), indices=sources, min_only=True).reshape(costs.shape)


class State(NamedTuple):
    player: tuple
    spider: tuple | None
    passed: frozenset


class Rules:
    """Keys, nectar, ice, portals, the spider and terrain on thin-walled squares."""

    def __init__(self, maze):
        self.blocks = maze.to_numpy()
        self.blocks[:, [0, -1]] = 1
        self.costs = maze.to_costs()
        self.keys = maze.keys
        self.gates = maze.gates
        self.nectar = set(maze.nectar)
        self.ice = set(maze.ice)
        self.goals = maze.goals
        self.twins = dict(maze.portals) | {second: first for first, second in maze.portals}
        self.start = State(maze.start, maze.spider, frozenset())

    def beyond(self, cell, step):
        if self.blocks[2 * cell[0] + 1 + step[0], 2 * cell[1] + 1 + step[1]] == 0:
            return (cell[0] + step[0], cell[1] + step[1])
        return None

    def is_shut(self, cell, passed):
        return cell in self.gates and self.gates[cell] not in map(self.keys.get, passed)

    def is_won(self, state):
        return (
            state.player in self.goals
            and self.nectar <= state.passed
            and state.player != state.spider
        )

    def move(self, state, action):
        """The next state and the cost, or None if the move is blocked."""
        player, spider, passed = state
        cost = int(self.costs[player]) if action == WAIT and spider else 0
        while action != WAIT and (cost == 0 or (player in self.ice and player != spider)):
            cell = self.beyond(player, STEPS[action])
            if cell is None or self.is_shut(cell, passed):
                break
            player = cell
            cost += int(self.costs[cell])
            passed |= {cell} & (self.nectar | self.keys.keys())
        if cost == 0:
            return None
        if action != WAIT and player != spider:
            player = self.twins.get(player, player)
        if spider and not self.is_won(State(player, spider, passed)):
            spider = self.chase(self.chase(spider, player), player)
        return State(player, spider, passed), cost if self.costs.max() > 1 else 1

    def chase(self, spider, player):
        down, across = np.sign(np.subtract(player, spider)).tolist()
        sideways = across and self.beyond(spider, (0, across))
        return sideways or (down and self.beyond(spider, (down, 0))) or spider

    def least_cost(self):
        queue = [(0, 0, self.start)]
        seen = set()
        pushes = 0
        while queue:
            cost, _, state = heapq.heappop(queue)
            if self.is_won(state):
                return cost
            if state in seen or state.player == state.spider:
                continue
            seen.add(state)
            for following, more in filter(None, (self.move(state, action) for action in range(5))):
                pushes += 1
                heapq.heappush(queue, (cost + more, pushes, following))
        return None


PUZZLES = [
    {"size": 6},
    {"size": 7, "keys": 2, "nectar": 2},
    {"size": 8, "ice": 40},
    {"size": 8, "portals": 2},
    {"size": 6, "spider": True},
    {"size": 7, "terrain": 50},
    {"size": 7, "spider": True, "ice": 20, "keys": 1, "terrain": 30},
]
