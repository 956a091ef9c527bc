import itertools
import json
import random
import re

import numpy as np
import pytest

import mazewing
from reference import PUZZLES, STEPS, costs_to, flags


@pytest.mark.parametrize(
    "recipe",
    [
        {"rows": 5, "cols": 9, "unsolvable": 30},
        {"size": 3, "algorithm": "wilson"},
        {"size": 11, "blocks": True, "terrain": 40},
        {"size": 5, "spider": True},
        {"size": 4, "floors": 2, "shape": "hex"},
    ],
    ids=str,
)
def test_it_is_the_dataset_of_the_command(recipe, command):
    text = command("dataset", "--count", 40, "--seed", 4, *flags(recipe))
    lines = [json.loads(line) for line in text.splitlines()]
    batch = mazewing.dataset(40, seed=4, **recipe)
    assert batch.codes == [line["code"] for line in lines]
    assert batch.starts.tolist() == [line["start"] for line in lines]
    assert batch.goals.tolist() == [line["goal"] for line in lines]
    assert batch.costs.tolist() == [line["cost"] or np.inf for line in lines]
    for path, moves, line in zip(batch.paths, batch.moves, lines, strict=True):
        assert path[: moves + 1].tolist() == line["path"]
        assert (path[moves + 1 :] == -1).all()
    if lines[0]["blocks"]:
        assert batch.blocks.tolist() == [line["blocks"] for line in lines]
    if "costs" in lines[0]:
        assert batch.cell_costs.tolist() == [line["costs"] for line in lines]


def test_threads_and_batches_change_nothing():
    # There are only 192 such mazes, so many repeats are drawn again.
    recipe = {"size": 3, "algorithm": "wilson", "seed": 1}
    codes = mazewing.dataset(150, threads=1, **recipe).codes
    assert len(set(mazewing.dataset(150, **recipe))) == 150
    assert mazewing.dataset(150, threads=7, **recipe).codes == codes
    parts = list(mazewing.batches(150, batch_size=64, **recipe))
    assert [len(part) for part in parts] == [64, 64, 22]
    assert [code for part in parts for code in part.codes] == codes
    endless = mazewing.batches(None, batch_size=1, **recipe)
    assert [part.codes[0] for part in itertools.islice(endless, 5)] == codes[:5]


def test_repeats_can_be_kept():
    codes = mazewing.dataset(5, 16, seed=1).codes
    assert mazewing.dataset(5, 16, seed=1, distinct=False).codes == codes
    # Each of the four walls inside 2×2 cells can be the one that is left.
    parts = mazewing.batches(200, 2, algorithm="wilson", batch_size=70, seed=1, distinct=False)
    assert len({maze for part in parts for maze in part}) == 4


def test_a_drawn_seed_makes_the_same_again():
    batch = mazewing.dataset(3, 8)
    assert mazewing.dataset(3, 8, seed=batch.seed).codes == batch.codes


def test_arrays_show_the_routes_that_scipy_finds(monkeypatch):
    monkeypatch.setattr(mazewing._batch, "VALUES_IN_A_PART", 500)
    batch = mazewing.dataset(40, 5, 7, moves=range(6, 13), loops=30, unsolvable=25, seed=1)
    assert 0 < batch.solvable.sum() < 40
    assert set(batch.moves[batch.solvable]) <= set(range(6, 13))
    assert (batch.connections[:, 0] == (batch.blocks[:, 2::2, 1::2] == 0)).all()
    pictures = batch.pictures(solution=True)
    for index, (blocks, mask) in enumerate(zip(batch.blocks, batch.solution_masks, strict=True)):
        start = tuple(2 * batch.starts[index] + 1)
        goal = tuple(2 * batch.goals[index] + 1)
        steps = costs_to(blocks == 0, [goal])[start]
        assert steps == 2 * batch.costs[index]
        moves = max(batch.moves[index], 0)
        taken = np.diff(batch.paths[index, : moves + 1], axis=0).tolist()
        assert [list(STEPS[action]) for action in batch.actions[index, :moves]] == taken
        assert (batch.actions[index, moves:] == -1).all()
        assert mask.sum() == (steps + 1 if batch.solvable[index] else 0)
        assert not blocks[mask].any() and costs_to(mask, [goal])[start] == steps

        expected = np.where(blocks[..., None], 0, [255, 255, 255])
        expected[:, [0, -1]] = 0
        expected[mask] = (0, 0, 255)
        expected[start] = (0, 255, 0)
        expected[goal] = (255, 0, 0)
        assert (pictures[index] == expected).all()


def test_a_mask_has_every_block_of_a_slide():
    batch = mazewing.dataset(3, 8, ice=50, seed=1)
    for path, moves, mask in zip(batch.paths, batch.moves, batch.solution_masks, strict=True):
        expected = np.zeros_like(mask)
        for pair in itertools.pairwise(2 * path[: moves + 1] + 1):
            (top, left), (bottom, right) = np.sort(pair, axis=0)
            expected[top : bottom + 1, left : right + 1] = True
        assert (mask == expected).all()


def test_a_batch_is_a_sequence():
    batch = mazewing.dataset(10, 4, 6, seed=1)
    assert batch[-1] == batch[np.int64(9)] == list(batch)[9] == mazewing.read(batch.codes[9])
    assert batch[8:2:-3].codes == batch[[8, 5]].codes == batch.codes[8:2:-3]
    assert batch[batch.moves > 10].moves.tolist() == [n for n in batch.moves if n > 10]
    assert mazewing.dataset(2, 5, unsolvable=100).actions.shape == (2, 0)
    assert batch[:0].connections.shape == (0, 2, 4, 6)
    assert (mazewing.Batch(batch).paths == batch.paths).all()
    with pytest.raises(IndexError, match="10"):
        batch[10]


@pytest.mark.parametrize("style", [None, "edges"])
@pytest.mark.parametrize("recipe", [*PUZZLES, {"size": 4, "floors": 2}], ids=str)
def test_its_own_answers_are_best_and_wrong_ones_are_not(recipe, style):
    batch = mazewing.dataset(3, seed=2, **recipe)
    answers = batch.answers(style)
    assert all(verdict.best for verdict in batch.check(answers))
    assert all(verdict.best for verdict in batch.check(batch.paths))
    if batch[0].floors == 1:
        assert all(verdict.best for verdict in batch.check(batch.actions))
    assert not any(batch.check(["Answer: none"] * 3))
    assert not any(batch.check(batch.paths[:, :2]))
    for maze, prompt in zip(batch, batch.prompts(style), strict=True):
        marked = [*maze.keys, *maze.gates, *maze.nectar, *maze.ice, maze.spider or maze.start]
        assert all(str(position) in prompt for position in marked)


def test_a_prompt_tells_enough_to_solve_the_maze():
    batch = mazewing.dataset(12, 4, 5, moves=(4, 9), loops=40, unsolvable=30, seed=3)
    assert all(batch.check(batch.answers()))
    for maze, cost in zip(batch, batch.costs, strict=True):
        lines = maze.prompt().split("\n\n")[1].splitlines()
        symbols = np.array([list(line[::2]) for line in lines])
        start, goal = (tuple(np.argwhere(symbols == letter)[0]) for letter in "SE")
        assert costs_to(np.isin(symbols, list(" .SE")), [goal])[start] == 2 * cost

        pairs = re.findall(r"\((\d), (\d)\) <-> \((\d), (\d)\)", maze.prompt("edges"))
        connections = np.zeros((2, 4, 5), bool)
        for row, col, other_row, _ in np.array(pairs, int):
            connections[int(row == other_row), row, col] = True
        assert (connections == maze.to_connections()).all()


@pytest.mark.parametrize(
    "answer",
    [
        "DRR",
        "down\nright\nright",
        "down right right\n",
        "(1,1)\n(2,1)\n(2,2)\n(2,3)",
        '{"outcome": "solved",\n "path": [[1,1],[2,1],[2,2],[2,3]]}',
        "I start at (1, 1) and must reach (2, 3).\n\n**Answer:** down, right, right.",
        "Answer: up?\nNo, that is a wall.\nFinal answer:\n```\nD R R\n```\n\nThat is 3 moves.",
        "The answer is DRR\nIt takes 3 moves.",
        "So from (1, 1) we get $\\boxed{\\text{DRR}}$",
        "<think>Try (1, 2).</think><answer>[(2,1), (2,2), (2,3)]</answer>",
        "From (1, 1) there is only one way to go.\ndown, right, right",
        "Answer: down → right → right",
        "Answer: down, right, right (3 moves)",
        "Answer: down, right, right\nSure",
        ["down", "right", "right"],
        [2, 1, 1, -1],
        [(1, 1), (2, 1), (2, 2), (2, 3)],
    ],
    ids=repr,
)
def test_answers_as_models_write_them(answer):
    verdict = mazewing.read("#####\n#S# #\n#  E#\n#####").check(answer)
    assert verdict == mazewing.Verdict(True, True, 3, 3, 3, None)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("R", "meets a wall"),
        ("Answer: D R", "2,2"),
        ("Answer: DRR\nWait, no.\nAnswer: none", "route"),
        ("I cannot do this \ud83d.", ""),
        ("", "no answer"),
        ("(99999999999999999999, 1) (-9223372036854775808, 1)", ""),
        ("(-9223372036854775808, 1) (1, 1)", ""),
        (None, "route"),
        ("Answer: down → right", "short of the goal"),
        ([2, 7], "move 2 is 7"),
        ([2, -1, 1, 1], "move 2 is -1"),
        ([(1, 1), (2,)], "as many numbers"),
    ],
    ids=ascii,
)
def test_a_wrong_answer_is_a_verdict(answer, fault):
    verdict = mazewing.read("#####\n#S# #\n#  E#\n#####").check(answer)
    assert not verdict and not verdict.best
    assert fault in verdict.fault and verdict.least_cost == 3


def test_a_batch_can_be_sampled():
    batch = mazewing.dataset(4, 5, seed=1)
    assert sorted(map(batch.index, random.sample(batch, 4))) == [0, 1, 2, 3]


def test_a_detour_is_valid_and_not_best():
    verdict = mazewing.read("#####\n#S# #\n#  E#\n#####").check("DUDRR")
    assert (verdict.valid, verdict.best, verdict.moves) == (True, False, 5)


@pytest.mark.parametrize(
    ("work", "error", "words"),
    [
        (lambda: mazewing.dataset(0), ValueError, "count"),
        (lambda: mazewing.dataset(10**12, 16), MemoryError, "GB"),
        (lambda: mazewing.dataset(1, 2000), ValueError, "1,000,000"),
        (lambda: mazewing.dataset(10**6, 2), ValueError, "different"),
        (lambda: mazewing.dataset(5000, 4, moves=99), ValueError, "99"),
        (lambda: mazewing.dataset(1, moves=(9, 3)), ValueError, "least, most"),
        (lambda: mazewing.batches(1, algoritm="prim"), TypeError, "algoritm"),
        (lambda: mazewing.dataset(1, 4, shape="hex").blocks, ValueError, "square"),
        (lambda: mazewing.dataset(1, 4, shape="hex").actions, ValueError, "square"),
        (lambda: mazewing.dataset(1, moves=range(6, 12, 2)), ValueError, "step of 1"),
        (lambda: mazewing.dataset(1, difficulty=3), TypeError, "only generate"),
        (lambda: mazewing.dataset(2, 4).check(["none"]), ValueError, "2 mazes and 1"),
        (lambda: mazewing.Batch(map(mazewing.generate, [4, 5])), ValueError, "maze 1 differs"),
    ],
)
def test_refusals_name_the_cause(work, error, words):
    with pytest.raises(error, match=words):
        work()
