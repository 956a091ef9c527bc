import copy
import json

import networkx
import numpy as np
import pytest

import mazewing
from reference import PUZZLES, Rules, costs_to, flags

RECIPES = [
    {},
    {"rows": 7, "cols": 12, "algorithm": "kruskal", "loops": 20},
    {"size": 9, "algorithm": "growing-tree", "rule": "oldest", "ends": "farthest"},
    {"size": 21, "blocks": True, "terrain": 30},
    {"size": 30, "algorithm": "cave"},
    {"algorithm": "micromouse"},
    {"size": 8, "weave": 60, "night": True},
    {"size": 5, "floors": 3, "start": (1, 1, 2), "goal": (4, 0)},
    {"size": 9, "ice": 30, "loops": 50},
    {"size": 9, "portals": 2, "shape": "hex"},
    {"size": 6, "spider": True},
    {"size": 12, "keys": 2, "nectar": 3},
    {"mask": "heart"},
    {"mask": "owl", "size": 18},
    {"mask_text": "A", "cols": 16},
    {"silhouette": "cat"},
    {"word": "ANN"},
    {"difficulty": 4},
    *({"size": 6, "shape": shape} for shape in mazewing.SHAPES),
]


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_keywords_give_the_maze_and_the_route_of_the_command(recipe, command):
    maze = mazewing.generate(seed=3, **recipe)
    assert maze.to_bytes() == command("generate", "--seed", 3, *flags(recipe), "--format", "native")
    assert mazewing.read(maze.code) == maze
    answer = json.loads(command("solve", maze.code, "--json"))
    route = maze.solve()
    assert route.path.tolist() == answer["path"]
    assert (route.moves, route.cost) == (answer["moves"], answer["cost"])
    assert list(maze.start) == answer["start"]


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_measures_and_distances_agree_with_networkx(recipe):
    maze = mazewing.generate(seed=5, **recipe)
    graph = maze.to_networkx()
    measures = maze.measure()
    degrees = [degree for _, degree in graph.degree]
    assert measures.cells == len(graph) == np.count_nonzero(maze.to_costs())
    assert measures.regions == networkx.number_connected_components(graph)
    assert measures.loops == len(networkx.cycle_basis(graph))
    assert measures.dead_ends == degrees.count(1)
    assert measures.junctions == sum(degree > 2 for degree in degrees)
    assert set(maze.neighbors(maze.start)) == set(graph[maze.start])

    distances = maze.distances()
    lengths = networkx.multi_source_dijkstra_path_length(graph, set(maze.goals))
    assert {cell: distances[cell] for cell in lengths} == lengths
    assert np.count_nonzero(distances >= 0) == len(lengths)


def test_the_graph_is_that_of_the_graphml_file():
    maze = mazewing.generate(8, seed=1, ice=20, portals=1, keys=1, terrain=30)
    theirs = networkx.parse_graphml(maze.to_text("graphml"))
    ours = networkx.relabel_nodes(maze.to_networkx(), lambda cell: "r{}c{}".format(*cell))
    assert set(map(frozenset, ours.edges)) == set(map(frozenset, theirs.edges))
    for name in "start", "goal", "ice", "portal", "cost":
        assert networkx.get_node_attributes(ours, name) == networkx.get_node_attributes(
            theirs, name
        )


@pytest.mark.parametrize("recipe", PUZZLES, ids=str)
def test_routes_win_at_the_least_cost_by_a_second_copy_of_the_rules(recipe):
    for seed in range(3):
        maze = mazewing.generate(seed=seed, **recipe)
        rules = Rules(maze)
        route = maze.solve()
        state = rules.start
        for action, stop in zip(route.actions, route.path[1:].tolist(), strict=True):
            state, _ = rules.move(state, action)
            assert list(state.player) == stop
        assert rules.is_won(state)
        assert route.cost == rules.least_cost()


@pytest.mark.parametrize("solver", ["bfs", "bidirectional", "dijkstra", "a_star", "depth-map"])
def test_solvers_reach_the_nearest_of_other_goals(solver):
    maze = mazewing.generate(31, blocks=True, loops=60, seed=2)
    goals = [(29, 1), (1, 29)]
    route = maze.solve(solver, start=(15, 15), goal=goals)
    assert route.moves == costs_to(maze.to_costs(), goals)[15, 15]
    assert tuple(route.path[-1]) in goals


def test_diagonal_moves_over_terrain():
    costs = np.random.default_rng(1).integers(1, 9, (12, 15))
    route = mazewing.from_costs(costs).solve(diagonal=True)
    assert route.cost == pytest.approx(costs_to(costs, [(11, 14)], diagonal=True)[0, 0])
    assert route.actions is None


def test_a_solver_tells_what_it_ignores_and_when_it_gives_up():
    with pytest.warns(mazewing.MazeWarning, match="ignores keys") as caught:
        mazewing.generate(8, keys=1, seed=1).solve("bfs")
    assert caught[0].filename == __file__
    with pytest.warns(mazewing.MazeWarning, match="terrain"):
        mazewing.generate(8, terrain=50, seed=1).solve("bfs")
    with pytest.warns(mazewing.MazeWarning, match="gave up"):
        assert mazewing.from_numpy(np.zeros((7, 7)), goal=(3, 3)).solve("wall-follower") is None


def test_no_route_is_none():
    maze = mazewing.from_numpy([[0, 1, 0]])
    assert maze.solve() is None
    assert maze.measure().moves is None
    assert maze.distances().tolist() == [[-1, -1, 0]]


@pytest.mark.parametrize("cols", [2, 31, 32, 33, 64, 70])
def test_arrays_go_there_and_back(cols):
    maze = mazewing.generate(5, cols, loops=30, seed=cols)
    blocks = maze.to_numpy()
    lines = maze.to_text("blocks").splitlines()[1:]
    assert blocks.tolist() == [[int(symbol == "#") for symbol in line] for line in lines]
    assert mazewing.from_numpy(blocks) == maze.to_blocks()
    assert mazewing.from_numpy(np.asfortranarray(blocks > 0)).to_thin_walls() == maze

    down, right = maze.to_connections()
    assert (down == (blocks[2::2, 1::2] == 0)).all()
    assert (right[:, :-1] == (blocks[1::2, 2:-1:2] == 0)).all()
    assert mazewing.from_connections(np.asfortranarray(maze.to_connections())) == maze


def test_blocks_with_any_border_become_thin_walls():
    maze = mazewing.generate(4, 6, seed=1)
    blocks = maze.to_numpy()
    blocks[1, 0] = blocks[-2, -1] = 1
    assert mazewing.from_numpy(blocks).to_thin_walls() == maze
    blocks[0, 3] = blocks[-1, 5] = 0
    assert mazewing.from_numpy(blocks).to_thin_walls() == maze.with_ends((0, 1), (3, 2))


def test_masked_entries_are_walls():
    mask = [[0, 1, 0]] * 3
    assert mazewing.from_costs(np.ma.array(np.ones((3, 3)), mask=mask)).solve() is None
    assert mazewing.from_numpy(np.ma.array(np.zeros((3, 3)), mask=mask)).solve() is None


def test_what_is_lost_or_ignored_is_a_warning():
    puzzle = mazewing.generate(6, spider=True, seed=1)
    with pytest.warns(mazewing.MazeWarning, match="takes the place"):
        assert puzzle.with_ends(start=puzzle.spider).spider is None
    with pytest.warns(mazewing.MazeWarning, match="theme= does nothing"):
        mazewing.generate(4).to_bytes("blocks", theme="garden")


def test_centre_has_both_spellings():
    assert len({mazewing.generate(5, ends=name, seed=1) for name in ("centre", "center")}) == 1


def test_costs_go_there_and_back():
    costs = np.array([[1, 0, 7], [255, 2, 1]])
    maze = mazewing.from_costs(costs)
    assert (maze.to_costs() == costs).all()
    assert maze.solve().cost == 258
    assert maze.to_connections().tolist() == [[[1, 0, 1], [0, 0, 0]], [[0, 0, 0], [1, 1, 0]]]


def test_an_array_is_a_mask_with_a_cell_for_each_dot():
    mask = np.ones((6, 9), bool)
    mask[2:4, 3:6] = False
    assert ((mazewing.generate(mask=mask).to_costs() > 0) == mask).all()


def test_a_maze_is_a_value():
    maze = mazewing.generate(6, seed=1)
    assert len({maze, mazewing.generate(size=6, seed=1), mazewing.generate(6, seed=2)}) == 2
    assert mazewing.generate(12) != mazewing.generate(12)
    assert maze.with_ends(goal=[(3, 3), (1, 2)]).goals == [(1, 2), (3, 3)]
    assert copy.deepcopy(maze).goals == [(5, 5)]
    assert repr(maze) == "<Maze 6×6 square, from (0, 0) to (5, 5)>"
    assert str(mazewing.from_numpy([[1, 1, 1], [0, 0, 0], [1, 1, 1]])) == "###\n   \n###"


@pytest.mark.parametrize(
    ("recipe", "error", "words"),
    [
        ({"rows": 1}, ValueError, "2"),
        ({"rows": -3}, ValueError, "rows cannot be negative"),
        ({"rows": 2.5}, TypeError, "rows must be a whole number"),
        ({"rows": 10**30}, ValueError, "rows must be"),
        ({"size": 100_000}, ValueError, "2,000,000,000"),
        ({"size": 2**32 - 1, "shape": "circle", "floors": 2**32 - 1}, ValueError, "10,000,000"),
        ({"algorithm": "kruskul"}, ValueError, "algorithm: .*kruskal"),
        ({"shape": 6}, TypeError, "shape must be a string"),
        ({"loops": 0.3}, TypeError, "percentage"),
        ({"ice": True}, TypeError, "percentage"),
        ({"spider": "no"}, TypeError, "True or False"),
        ({"keys": 1000}, ValueError, "4"),
        ({"seed": -1}, ValueError, "seed"),
        ({"shape": "hex", "ice": 20}, ValueError, "square"),
        ({"rule": "oldest"}, ValueError, "growing-tree"),
        ({"start": (30, 0)}, ValueError, "outside"),
        ({"start": "0,0"}, TypeError, "start must be"),
        ({"mask": "heart", "word": "A"}, ValueError, "together"),
        ({"mask": "unicorn"}, ValueError, "owl"),
        ({"mask": "missing.png"}, FileNotFoundError, "missing.png"),
        ({"mask": np.zeros((4, 4))}, ValueError, "mask"),
        ({"difficulty": 11}, ValueError, "difficulty"),
    ],
    ids=str,
)
def test_a_bad_recipe_names_the_cause(recipe, error, words):
    with pytest.raises(error, match=words):
        mazewing.generate(**recipe)


@pytest.mark.parametrize(
    ("work", "words"),
    [
        (lambda: mazewing.generate(5, shape="hex").to_numpy(), "square cells"),
        (lambda: mazewing.generate(5, floors=2).to_connections(), "one floor"),
        (lambda: mazewing.generate(5).solve(start=(-1, 0)), "count from 0"),
        (lambda: mazewing.generate(5).solve(goal=[]), "no position"),
        (lambda: mazewing.generate(5).solve("bfs", heuristic="zero"), "a-star"),
        (lambda: mazewing.generate(5).solve(heuristic_weight=float("nan")), "heuristic_weight"),
        (lambda: mazewing.from_numpy([[0, 255]]), "1 for wall"),
        (lambda: mazewing.from_numpy([[1, 1]]), "all wall"),
        (lambda: mazewing.from_numpy([[0, 1]], goal=(0, 1)), "wall"),
        (lambda: mazewing.from_numpy([[0, 0]]).to_thin_walls(), "thin walls"),
        (lambda: mazewing.from_numpy(np.zeros((3, 3))).to_thin_walls(), r"\(0, 0\) is road"),
        (lambda: mazewing.from_costs([[1.5, 1]]), "find_path"),
        (lambda: mazewing.from_connections(np.ones((2, 3, 3))), "leads out"),
    ],
)
def test_other_refusals_name_the_cause(work, words):
    with pytest.raises(ValueError, match=words):
        work()
