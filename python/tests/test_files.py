import io
import warnings
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import mazewing
from reference import PUZZLES, flags

TEXT = "#####\n#S# #\n#  E#\n#####\n"


def test_every_kind_of_source_gives_the_same_maze(tmp_path):
    path = tmp_path / "迷宫.txt"
    path.write_text(TEXT, encoding="utf-16")
    maze = mazewing.read(TEXT)
    assert maze.solve().path.tolist() == [[1, 1], [2, 1], [2, 2], [2, 3]]
    link = f"https://example.org/#{maze.code}"
    files = [path, str(path), TEXT.encode(), io.StringIO(TEXT), io.BytesIO(path.read_bytes())]
    for source in [*files, maze.code, f" {maze.code}\n", link]:
        assert mazewing.read(source) == maze


@pytest.mark.parametrize("name", ["journey:7", "daily:2026-03-01"])
def test_levels_and_days_are_those_of_the_command(name, command):
    assert mazewing.read(name) == mazewing.read(command("convert", name, "--format", "native"))


def test_options_for_reading():
    pond = "S~~E\n....\n"
    assert mazewing.read(pond, costs={".": 1, "~": 5}).solve().cost == 5
    assert mazewing.read("119\n911\n", costs="digits").solve().cost == 3
    maze = mazewing.read("ooooo\no.o.o\no...o\nooooo", wall="o", start=(1, 1), goal=(1, 3))
    assert maze.solve().moves == 4


@pytest.mark.parametrize("format", mazewing.FORMATS)
def test_each_format_has_the_bytes_of_the_command(format, command):
    # Some formats hold only a contest's size, at which an animation is slow to draw.
    recipe = {"size": 2} if format == "gif" else {"algorithm": "micromouse"}
    maze = mazewing.generate(seed=2, **recipe)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert maze.to_bytes(format) == command("convert", maze.code, "--format", format)


@pytest.mark.parametrize(
    "style",
    [
        {"theme": "garden", "cell_size": "9px", "marks": "arrows", "margin": "2mm"},
        {"wall_width": "20%", "wall_colour": "navy", "route_color": "red", "background": "ivory"},
        {"paper": "a5", "landscape": True, "title": "<Ann & Bo>", "name_line": True},
        {"story": "bee", "story_line": "Go", "caption": True, "base_url": "https://example.org"},
    ],
    ids=str,
)
def test_styles_are_the_flags_of_the_command(style, command):
    maze = mazewing.generate(6, seed=2)
    expected = command("solve", maze.code, "--format", "svg", *flags(style))
    assert maze.to_bytes("svg", route=True, **style) == expected


def test_every_declared_style_is_taken():
    maze = mazewing.generate(3, seed=1)
    for name in mazewing._write.Style.__annotations__:
        try:
            maze.to_bytes("svg", **{name: "?"})
        except (ValueError, OSError):
            continue
    with pytest.raises(TypeError, match="colour"):
        maze.to_bytes("svg", colour="red")


@pytest.mark.parametrize(
    "recipe",
    [*PUZZLES, {"size": 8, "weave": 80}, {"size": 4, "floors": 2, "shape": "hex"}],
    ids=str,
)
def test_positions_are_drawn_as_the_route_is(recipe):
    maze = mazewing.generate(seed=1, **recipe)
    best = maze.to_bytes("svg", route=True)
    assert best != maze.to_bytes("svg")
    assert maze.to_bytes("svg", route=maze.solve()) == best
    assert maze.to_bytes("svg", route=maze.solve().path.tolist()) == best


def test_a_diagonal_route_is_drawn_as_the_command_draws_it(command):
    maze = mazewing.generate(30, algorithm="cave", seed=1)
    expected = command("solve", maze.code, "--diagonal", "--format", "svg")
    assert maze.to_bytes("svg", route=maze.solve(diagonal=True)) == expected


def test_a_route_is_drawn_on_the_picture_that_was_read(tmp_path):
    blocks = mazewing.generate(6, seed=1).to_numpy()
    pixels = np.kron(255 - 255 * blocks, np.ones((10, 10), np.uint8))
    Image.fromarray(pixels).save(tmp_path / "scan.bmp")
    maze = mazewing.read(tmp_path / "scan.bmp")
    maze.save(tmp_path / "answer.png", route=True, on_picture=True, route_colour="red")
    answer = np.asarray(Image.open(tmp_path / "answer.png").convert("RGB"))
    is_red = (answer == (255, 0, 0)).all(axis=2)
    assert is_red.any() and (pixels[is_red] == 255).all()


def test_corners_choose_one_maze_of_two(tmp_path):
    mazes = [mazewing.generate(8, seed=seed) for seed in (1, 2)]
    pictures = [np.kron(255 - 255 * maze.to_numpy(), np.ones((12, 12), np.uint8)) for maze in mazes]
    page = np.hstack([np.pad(picture, 48, constant_values=255) for picture in pictures])
    Image.fromarray(page).save(tmp_path / "page.png")
    for left, maze in zip((48, 348), mazes, strict=True):
        corners = [(row, col) for row in (48, 252) for col in (left, left + 204)]
        found = mazewing.read(tmp_path / "page.png", corners=corners)
        assert (found.to_numpy() == maze.to_numpy()).all()
    with pytest.raises(ValueError, match="four"):
        mazewing.read(tmp_path / "page.png", corners=corners[:3])


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("old")
    path.chmod(0o640)
    with pytest.raises(ValueError, match="svg"):
        mazewing.generate(5, shape="hex").save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    mazewing.read(TEXT).save(path)
    assert mazewing.read(path) == mazewing.read(TEXT)
    assert path.stat().st_mode & 0o777 == 0o640


def test_saving_to_open_files_and_beside_a_tiled_map(tmp_path):
    maze = mazewing.generate(4, seed=1)
    text = io.StringIO()
    maze.save(text, "lines")
    assert mazewing.read(text.getvalue()) == maze
    assert maze.to_blocks().to_text("lines") == text.getvalue()
    maze.save(tmp_path / "level.tmj")
    assert sorted(file.suffix for file in tmp_path.iterdir()) == [".png", ".tmj"]


def test_what_a_format_drops_is_a_warning_at_the_caller():
    with pytest.warns(mazewing.MazeWarning, match="ice") as caught:
        mazewing.generate(8, ice=30, seed=1).to_text("csv")
    assert caught[0].filename == __file__


def test_a_notebook_gets_a_picture_that_suits_the_size():
    small = mazewing.generate(5, shape="circle")._repr_mimebundle_()
    assert ElementTree.fromstring(small["image/svg+xml"]).tag.endswith("svg")
    large = mazewing.generate(101)._repr_mimebundle_()
    assert Image.open(io.BytesIO(large["image/png"])).format == "PNG"
    assert mazewing.generate(1200, algorithm="binary-tree")._repr_mimebundle_() == {}


def test_refusals_name_the_file_and_the_keyword(tmp_path):
    path = tmp_path / "costs.txt"
    path.write_text("1163751742\n1381373672\n2136511328\n3694931569\n7463417111\n")
    with pytest.raises(ValueError, match=r'costs\.txt: .*costs="digits"'):
        mazewing.read(path)
    with pytest.raises(FileNotFoundError):
        mazewing.read("missing.txt")
    with pytest.raises(OSError):
        mazewing.read(tmp_path)
    with pytest.raises(TypeError, match="from_numpy"):
        mazewing.read(np.zeros((3, 3)))

    maze = mazewing.read(TEXT)
    with pytest.raises(ValueError, match="code"):
        mazewing.read(maze.code[:-3])
    with pytest.raises(FileNotFoundError, match=r"maze\.svg"):
        maze.save(tmp_path / "missing" / "maze.svg")
    with pytest.raises(ValueError, match="ending"):
        maze.save(tmp_path / "maze.jpg")
    with pytest.raises(ValueError, match="route"):
        maze.draw([(1, 1), (2, 3)])


def test_damaged_files_are_read_or_refused():
    rng = np.random.default_rng(1)
    maze = mazewing.generate(5, seed=1)
    for format in "native", "png", "json", "lines":
        whole = np.frombuffer(maze.to_bytes(format), np.uint8)
        for _ in range(20):
            damaged = whole[: rng.integers(1, len(whole))].copy()
            damaged[rng.integers(len(damaged))] = rng.integers(256)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                try:
                    assert mazewing.read(damaged.tobytes()).rows > 0
                except ValueError as error:
                    assert "--" not in str(error).replace("---", "").partition("; ")[2]
