import numpy as np
import pytest

import mazewing
from reference import STEPS, costs_to

SHAPE = (13, 17)

# The first three take unsorted buckets, the third at their limit; the rest take sorted ones.
KINDS = {
    "whole": lambda rng: rng.integers(1, 10, SHAPE),
    "fractions": lambda rng: rng.uniform(0.3, 2, SHAPE),
    "two costs": lambda rng: rng.choice([0.1, 68.0], SHAPE),
    "wide": lambda rng: 10 ** rng.uniform(-12, 12, SHAPE),
    "absorbed": lambda rng: rng.choice([1, 1e200], SHAPE),
    "spread": lambda rng: rng.uniform(1, 10**5, SHAPE),
    "tiny": lambda rng: rng.uniform(1e-307, 1e-306, SHAPE),
    "large integers": lambda rng: rng.integers(1, 2**62, SHAPE),
}


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_routes_and_fields_agree_with_scipy(kind, diagonal):
    rng = np.random.default_rng(1)
    for walls in 0, 0.1, 0.3, 0.45:
        costs = KINDS[kind](rng) * (rng.random(SHAPE) >= walls)
        roads = list(map(tuple, rng.permutation(np.argwhere(costs)).tolist()))
        goals = roads[: rng.integers(1, 4)]
        expected = costs_to(costs, goals, diagonal)
        field = mazewing.distance_field(costs, goals, diagonal=diagonal)
        np.testing.assert_allclose(field, expected, rtol=1e-12)

        for start in roads[:12]:
            route = mazewing.find_path(costs, start, goals, diagonal=diagonal)
            if route is None:
                assert expected[start] == np.inf
                continue
            steps = np.diff(route.path, axis=0)
            entered = costs[tuple(route.path[1:].T)]
            assert tuple(route.path[0]) == start and tuple(route.path[-1]) in goals
            assert entered.all() and np.abs(steps).max(initial=0) <= 1
            assert route.cost == pytest.approx(expected[start], rel=1e-12, abs=0)
            assert route.cost == pytest.approx(entered @ np.hypot(*steps.T), rel=1e-12, abs=0)
            if not diagonal:
                assert [list(STEPS[action]) for action in route.actions] == steps.tolist()


def test_any_layout_and_type_gives_the_same_route(monkeypatch):
    monkeypatch.setattr(mazewing._cost_arrays, "CELLS_IN_A_PART", 60)
    costs = np.random.default_rng(2).integers(0, 9, SHAPE)
    costs[0, 0] = costs[-1, -1] = 1
    costs.flags.writeable = False
    expected = mazewing.find_path(costs, (0, 0), (12, 16))
    field = costs_to(costs, [(12, 16)])
    assert expected.cost == field[0, 0]
    assert (mazewing.distance_field(costs, (12, 16)) == field).all()
    forms = [
        costs.tolist(),
        np.asfortranarray(costs),
        costs.repeat(2, axis=1)[:, ::2],
        costs[::-1].copy()[::-1],
        np.where(costs == 0, np.inf, costs),
        np.ma.masked_array(np.maximum(costs, 1), costs == 0),
        *(costs.astype(kind) for kind in ["u1", ">i4", "f2", "f4", np.longdouble]),
    ]
    for form in forms:
        assert mazewing.find_path(form, np.zeros(2, np.uint8), [12, 16]) == expected


def test_goals_may_be_marked_or_in_any_collection():
    marks = np.eye(3, dtype=bool)
    for goals in marks, {(0, 0), (1, 1), (2, 2)}, zip(range(3), range(3), strict=True):
        field = mazewing.distance_field(np.ones((3, 3), bool), goals)
        assert field.tolist() == [[0, 1, 2], [1, 0, 1], [2, 1, 0]]


@pytest.mark.parametrize("most", [1, 9, 10**5])
def test_an_array_larger_than_one_slice_of_work(most):
    # With each row at one cost, the field from the whole top row is a running sum.
    row_costs = np.random.default_rng(3).uniform(1, most, 1100)
    costs = np.broadcast_to(row_costs[:, None], (1100, 1000))
    field = mazewing.distance_field(costs, [(0, col) for col in range(1000)])
    assert (field.T == np.r_[0, row_costs[:-1].cumsum()]).all()


def test_a_start_at_the_goal_takes_no_move():
    route = mazewing.find_path([[5]], (0, 0), (0, 0))
    assert route and (route.moves, route.cost, route.path.tolist()) == (0, 0, [[0, 0]])


@pytest.mark.parametrize(
    ("costs", "goal", "error", "words"),
    [
        ([[1, -2, 1]], (0, 2), ValueError, r"\(0, 1\) is -2"),
        ([[1, np.nan, 1]], (0, 2), ValueError, "NaN"),
        ([[1, -np.inf, 1]], (0, 2), ValueError, "-inf"),
        ([[1, 1e308, 1e308]], (0, 2), ValueError, "at most"),
        ([[1, 0]], (0, 1), ValueError, "in a wall"),
        ([[1, 1]], (1, 0), ValueError, "outside"),
        ([[1, 1]], (0, -1), ValueError, "count from 0"),
        ([[1, 1]], np.where([[1, 1]]), TypeError, "argwhere"),
        ([[1, 1]], (0, 1.0), TypeError, "whole numbers"),
        ([[1, 1]], (0, 1, 0), ValueError, r"\(row, col\)"),
        ([[1, 1]], np.zeros((1, 2), bool), ValueError, "no position"),
        ([1, 1], (0, 1), ValueError, "2-D"),
        ([["#", "."]], (0, 1), TypeError, "numbers"),
        ([[1j, 1]], (0, 1), TypeError, "real"),
        (np.broadcast_to(1, (10**5, 10**5)), (0, 1), ValueError, "limit"),
    ],
)
def test_bad_input_names_the_cause(costs, goal, error, words):
    with pytest.raises(error, match=words):
        mazewing.find_path(costs, (0, 0), goal)
