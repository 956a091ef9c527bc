"""What a release promises: the interface, stored pickles and the manual's examples."""

import doctest
import enum
import inspect
import os
import pickle
import re
from pathlib import Path

import pytest

import mazewing
import mazewing.gym

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
SNAPSHOT = ROOT / "tests/api/mazewing_python.txt"
SPECIAL_METHODS = ("__init__", "__bool__", "__getitem__", "__iter__", "__len__")


def signatures(name, function):
    """Each keyword has a line of its own, so that adding one changes no other."""
    empty = inspect.Parameter.empty
    found = [it.replace(annotation=empty) for it in inspect.signature(function).parameters.values()]
    keywords = [it for it in found if it.kind == it.KEYWORD_ONLY]
    yield f"{name}({', '.join(str(it) for it in found if it not in keywords)})"
    yield from (f"{name}(*, {keyword})" for keyword in keywords)


def interface(name, item):
    if inspect.isfunction(item):
        assert item.__doc__ or name.endswith("__"), f"{name} has no docstring"
        yield from signatures(name, item)
    elif isinstance(item, enum.EnumMeta):
        yield from (f"{name}.{member.name} = {member.value}" for member in item)
    elif inspect.isclass(item) and item.__module__.startswith("mazewing"):
        yield name
        members = vars(item).keys() | inspect.get_annotations(item).keys()
        for member in members:
            if member in SPECIAL_METHODS or not member.startswith("_"):
                yield from interface(f"{name}.{member}", getattr(item, member, None))
    elif item is mazewing.ACTIONS:
        yield f"{name} = {item}"
    elif isinstance(item, tuple):
        yield from (f"{name} has {member!r}" for member in item)
    else:
        yield name


def test_the_interface_is_that_of_the_snapshot():
    now = {
        line
        for module in (mazewing, mazewing.gym)
        for name in module.__all__
        for line in interface(f"{module.__name__}.{name}", getattr(module, name))
        # Its argument is private.
        if not line.startswith("mazewing.Maze.__init__")
    }
    now |= {f"mazewing.Maze.save(*, {name})" for name in mazewing._write.Style.__annotations__}
    now |= {f"mazewing/Maze-v0 has info[{key!r}]" for key in mazewing.gym.MazeEnv().reset()[1]}
    promised = set(SNAPSHOT.read_text(encoding="utf-8").splitlines())
    if os.environ.get("UPDATE_SNAPSHOT"):
        promised |= now
        SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised)), encoding="utf-8")
    assert now == promised


def stored_things():
    puzzle = mazewing.generate(6, seed=1, spider=True, ice=20, terrain=30)
    return {
        "plain": mazewing.generate(4, 5, seed=1),
        "puzzle": puzzle,
        "outlined": mazewing.generate(silhouette="cat", seed=1),
        "drawn": mazewing.from_numpy([[0, 0], [1, 0]]),
        "route": puzzle.solve(),
        "measures": mazewing.Measures(6, 1, 0, 2, 0, 5, 1),
        "verdict": puzzle.check(puzzle.solve()),
        "batch": mazewing.dataset(4, 4, unsolvable=50, seed=1),
    }


@pytest.mark.parametrize("fixture", [None, "version-1.pickle"])
def test_pickles_of_every_version_open_whole(fixture):
    expected = stored_things()
    stored = (HERE / "fixtures" / fixture).read_bytes() if fixture else pickle.dumps(expected)
    found = pickle.loads(stored)
    batch = found.pop("batch")
    assert (batch.seed, batch.codes) == (1, expected["batch"].codes)
    assert batch.paths.tolist() == expected.pop("batch").paths.tolist()
    assert found == expected
    assert found["outlined"].to_bytes("svg") == expected["outlined"].to_bytes("svg")
    assert found["puzzle"].code == expected["puzzle"].code
    assert found["route"].actions.tolist() == expected["route"].actions.tolist()


@pytest.mark.parametrize("recipe", [{"word": "AN"}, {"mask": "heart", "difficulty": 3}], ids=str)
def test_a_pickle_keeps_the_outline(recipe):
    maze = mazewing.generate(**recipe)
    for each in maze, maze.with_ends(maze.goal, maze.start):
        assert pickle.loads(pickle.dumps(each)).to_bytes("svg") == each.to_bytes("svg")


def test_the_version_is_that_of_the_program(command):
    assert command("--version").decode().split() == ["mazewing", mazewing.__version__]


def test_the_examples_of_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "docs/python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.failed == 0 and results.attempted == page.count(">>> ")
