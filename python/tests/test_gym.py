import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import mazewing
from mazewing.gym import MazeEnv, Tile
from reference import PUZZLES, Rules

ID = "mazewing/Maze-v0"
SIGNS = ["circle", "square", "triangle", "star"]
GROUND = {1: Tile.ROAD, 2: Tile.GRASS, 3: Tile.SAND, 5: Tile.MUD, 9: Tile.WATER}


def picture(maze, rules, state):
    tiles = rules.blocks.copy()
    cells = tiles[1::2, 1::2]
    cells[:] = np.vectorize(GROUND.get)(rules.costs)
    marks = dict.fromkeys(rules.ice, Tile.ICE) | {maze.goal: Tile.GOAL}
    marks |= {end: Tile.PORTAL + n for n, pair in enumerate(maze.portals) for end in pair}
    marks |= dict.fromkeys(rules.nectar - state.passed, Tile.NECTAR)
    for cell in rules.keys.keys() - state.passed:
        marks[cell] = Tile.KEY + SIGNS.index(rules.keys[cell])
    for cell, sign in rules.gates.items():
        if rules.is_shut(cell, state.passed):
            marks[cell] = Tile.GATE + SIGNS.index(sign)
    marks[state.player] = Tile.PLAYER
    if state.spider:
        marks[state.spider] = Tile.SPIDER
    for cell, tile in marks.items():
        cells[cell] = tile
    return tiles


@pytest.mark.parametrize("recipe", PUZZLES, ids=str)
def test_play_follows_a_second_copy_of_the_rules(recipe):
    rewards = {"goal_reward": 100, "caught_reward": -50, "step_reward": -1}
    full = MazeEnv(**rewards, **recipe)
    local = MazeEnv(view="local", radius=1, **recipe)
    rng = np.random.default_rng(1)
    for seed, daring in enumerate([0, 0.3, 0.3, 1]):
        _, info = full.reset(seed=seed)
        local.reset(seed=seed)
        maze = full.maze
        assert maze == mazewing.generate(seed=seed, **recipe)
        rules = Rules(maze)
        assert info["optimal_cost"] == rules.least_cost()
        state = rules.start
        has_ended = False
        while not has_ended:
            actions = range(full.action_space.n)
            assert info["action_mask"].tolist() == [bool(rules.move(state, a)) for a in actions]
            action = full.optimal_action()
            if action is None or rng.random() < daring:
                action = rng.choice(actions)
            state, cost = rules.move(state, action) or (state, 1)
            tiles, reward, terminated, truncated, info = full.step(action)

            is_caught = state.player == state.spider
            assert terminated == (is_caught or rules.is_won(state))
            assert reward == 100 * rules.is_won(state) - 50 * is_caught - cost
            assert truncated == (info["steps"] == 4 * maze.rows**2 and not terminated)
            assert tuple(info["position"]) == state.player
            assert (tiles == picture(maze, rules, state)).all()
            top, left = 2 * info["position"]
            window = np.pad(tiles, 2, constant_values=Tile.WALL)[top : top + 7, left : left + 7]
            assert (local.step(action)[0] == window).all()
            has_ended = terminated or truncated
        if daring == 0:
            assert info["is_success"] and info["steps"] == info["optimal_moves"]


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"view": "local"},
        {"size": 5, "spider": True},
        {"size": 9, "blocks": True, "view": "local", "radius": 20},
    ],
    ids=str,
)
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(keywords):
    check_env(gymnasium.make(ID, **keywords).unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_equals_gymnasiums_own_of_single_ones(mode):
    keywords = {"size": 3, "loops": 50, "max_steps": 12}
    ours = gymnasium.make_vec(ID, num_envs=6, autoreset_mode=mode, **keywords)
    theirs = SyncVectorEnv([lambda: MazeEnv(**keywords)] * 6, autoreset_mode=mode)
    assert isinstance(ours, mazewing.gym.MazeVectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5))

    wins = 0
    for actions in np.random.default_rng(1).integers(0, 4, (150, 6)):
        *results, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
        assert data_equivalence(results, expected, exact=True)
        has_ended = results[2] | results[3]
        wins += results[2].sum()
        assert info.keys() == expected_info.keys()
        if "final_obs" in info:
            for name in "steps", "is_success":
                finals = [each["final_info"][name][has_ended] for each in (info, expected_info)]
                assert np.array_equal(*finals)
            del info["final_info"], expected_info["final_info"]
        assert data_equivalence(info, expected_info)
        if mode == AutoresetMode.DISABLED and has_ended.any():
            tiles = [envs.reset(options={"reset_mask": has_ended})[0] for envs in (ours, theirs)]
            assert np.array_equal(*tiles)
    assert wins > 5


@pytest.mark.parametrize("limit", [10, 500])
def test_a_time_limit_means_the_same_for_one_and_for_many(limit):
    ours, theirs = (
        gymnasium.make_vec(ID, 2, mode, size=4, max_episode_steps=limit) for mode in (None, "sync")
    )
    ours.reset(seed=1)
    theirs.reset(seed=1)
    for _ in range(70):
        assert data_equivalence(ours.step([0, 0])[1:4], theirs.step([0, 0])[1:4])


def test_the_vector_takes_its_own_optimal_actions():
    envs = gymnasium.make_vec(ID, 3, size=4)
    envs.reset(seed=1)
    wins = sum(envs.step(envs.optimal_actions())[2] for _ in range(32))
    assert wins.min() >= 2


def test_it_plays_given_mazes():
    batch = mazewing.dataset(3, 4, seed=1)
    envs = gymnasium.make_vec(ID, num_envs=40, mazes=batch)
    envs.reset(seed=1)
    assert set(envs.mazes) == set(batch)
    own = mazewing.generate(4, seed=9)
    envs.reset(options={"maze": own})
    for action in own.solve().actions:
        assert (envs.optimal_actions() == action).all()
        *_, info = envs.step(np.full(40, action))
    assert info["is_success"].all()


def test_a_copy_goes_on_by_itself_and_an_ended_episode_earns_nothing():
    env = MazeEnv(mazes=mazewing.from_numpy([[0, 0, 0]]), render_mode="ansi", step_reward=0)
    env.reset()
    env.step(1)
    twin = copy.deepcopy(env)
    assert [twin.step(1)[1:3], twin.step(3)[1:3]] == [(1, True), (0, True)]
    assert env.render() == " @E\n"
    assert pickle.loads(pickle.dumps(env)).reset()[0].tolist() == [[2, 0, 3]]


def test_every_tile_can_be_rendered():
    tiles = np.arange(max(Tile) + 1, dtype=np.uint8).reshape(1, -1)
    assert len(set(mazewing.gym._tiles.as_text(tiles).strip("\n"))) == tiles.size
    assert len(np.unique(mazewing.gym._tiles.as_picture(tiles)[0], axis=0)) == tiles.size


def test_refusals_name_the_cause():
    for keywords, words in [
        ({"shape": "hex"}, "square"),
        ({"view": "near"}, "view"),
        ({"size": 5000}, "1,000,000"),
        ({"size": 90, "spider": True}, "spider"),
        ({"mazes": mazewing.from_numpy([[0, 1, 0]])}, "route"),
        ({"mazes": []}, "none"),
    ]:
        with pytest.raises(ValueError, match=words):
            MazeEnv(**keywords)
    env = MazeEnv(size=4)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    for action in 4, -1, 256:
        with pytest.raises(ValueError, match="3 for left"):
            env.step(action)
    with pytest.raises(ValueError, match="size"):
        env.reset(options={"maze": mazewing.generate(5)})
