"""A flood-fill micromouse. Run it with: mazewing bot MAZE -- python3 mouse.py

It heads for the centre as if no walls stood but those that it has seen. Then it goes home, and runs
again with what it has learnt. Print to sys.stderr for a log: standard output is for commands.
"""

from collections import deque

Cell = tuple[int, int]  # x from the left, y from the bottom
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


class Mouse:
    def __init__(self) -> None:
        self.width = int(ask("mazeWidth"))
        self.height = int(ask("mazeHeight"))
        self.cell: Cell = (0, 0)
        self.heading = 0
        self.walls: set[tuple[Cell, int]] = set()

    def look(self) -> None:
        for turn, command in (0, "wallFront"), (1, "wallRight"), (3, "wallLeft"):
            side = (self.heading + turn) % 4
            if ask(command) == "true":
                self.walls.add((self.cell, side))
                self.walls.add((beside(self.cell, side), (side + 2) % 4))
                print("setWall", *self.cell, "nesw"[side])

    def exits(self, cell: Cell) -> list[int]:
        def is_open(side: int) -> bool:
            x, y = beside(cell, side)
            return 0 <= x < self.width and 0 <= y < self.height and (cell, side) not in self.walls

        return [side for side in range(4) if is_open(side)]

    def flood(self, goals: list[Cell]) -> dict[Cell, int]:
        """The distance from each cell to a goal, by breadth-first search."""
        distances = dict.fromkeys(goals, 0)
        queue = deque(goals)
        while queue:
            cell = queue.popleft()
            for side in self.exits(cell):
                if beside(cell, side) not in distances:
                    distances[beside(cell, side)] = distances[cell] + 1
                    queue.append(beside(cell, side))
        return distances

    def go_to(self, goals: list[Cell]) -> None:
        while self.cell not in goals:
            self.look()
            distances = self.flood(goals)
            if self.cell not in distances:
                raise SystemExit("there is no route")
            print("setText", *self.cell, distances[self.cell])
            side = min(
                self.exits(self.cell),
                key=lambda side: (distances[beside(self.cell, side)], side != self.heading),
            )
            while self.heading != side:
                turn = 3 if (side - self.heading) % 4 == 3 else 1
                ask("turnLeft" if turn == 3 else "turnRight")
                self.heading = (self.heading + turn) % 4
            ask("moveForward")
            self.cell = beside(self.cell, side)
            print("setColor", *self.cell, "G")
            if ask("wasReset") == "true":
                ask("ackReset")
                self.cell = (0, 0)
                self.heading = 0


mouse = Mouse()
centre = [
    (x, y)
    for x in {(mouse.width - 1) // 2, mouse.width // 2}
    for y in {(mouse.height - 1) // 2, mouse.height // 2}
]
mouse.go_to(centre)
mouse.go_to([(0, 0)])
mouse.go_to(centre)
