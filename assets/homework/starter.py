"""Search homework. Fill in bfs, dfs, ucs and astar; the rest is ready.

Each returns the route as a list of cells, from the start to a goal, or [] if there is none.
Any order of neighbours and any tie-break is right. You may print whatever helps you.

Some mazes have diagonal moves or portals, and some costs are not whole numbers. So take every
move and cost from problem.successors, and every h from problem.h. The problem may also be a graph,
whose cells are names such as "Arad".

To try one:
    mazewright generate --size 6x4 --loops 30 --mud 30 --seed 1 -o maze.maze
    mazewright convert maze.maze -o problem.json
    python3 search.py astar problem.json answer.json
    mazewright check maze.maze --as astar --answer answer.json
"""

import json
import os
import sys


def bfs(problem):
    """Breadth-first search: a route with the fewest moves."""
    raise NotImplementedError("bfs is not written yet")


def dfs(problem):
    """Depth-first search: any route."""
    raise NotImplementedError("dfs is not written yet")


def ucs(problem):
    """Uniform-cost search: a route with the least cost."""
    raise NotImplementedError("ucs is not written yet")


def astar(problem):
    """A*: a route with the least cost, found with the help of problem.h."""
    raise NotImplementedError("astar is not written yet")


def _key(cell):
    return cell if isinstance(cell, str) else tuple(cell)


class Problem:
    """A maze or a graph. A cell is a tuple (x, y) or a name, and problem.start is the first."""

    def __init__(self, data):
        self.start = _key(data["start"])
        self.order = []
        self._goals = {_key(goal) for goal in data["goals"]}
        self._cells = {_key(cell["at"]): cell for cell in data["cells"]}

    def is_goal(self, cell):
        return _key(cell) in self._goals

    def successors(self, cell):
        """A list of (next cell, cost of the move).

        Calling this counts as taking the cell up, so call it only for the cell that you expand.
        """
        self.order.append(_key(cell))
        return [(_key(move["to"]), move["cost"]) for move in self._cells[_key(cell)]["moves"]]

    def h(self, cell):
        """A guess at the cost from the cell to the nearest goal.

        It is consistent, unless your teacher wrote it. A* may then reopen cells, but need not.
        """
        return self._cells[_key(cell)]["h"]


def read_problem(problem_file):
    if problem_file is None:
        return json.loads(sys.stdin.buffer.read())
    try:
        with open(problem_file, "rb") as file:
            return json.loads(file.read())
    except OSError as error:
        sys.exit(f"cannot read {problem_file}: {error.strerror}")


def open_answer(answer_file, problem_file):
    """Empties the file at once, so that a search that crashes leaves no older answer there."""
    if answer_file is None:
        return sys.stdout
    is_problem = os.path.exists(answer_file) and os.path.samefile(answer_file, problem_file)
    if is_problem or not answer_file.lower().endswith(".json"):
        sys.exit(f"the answer needs a .json file of its own, not {answer_file}")
    return open(answer_file, "w", encoding="utf-8")


def main():
    """Without the files, it reads standard input and writes standard output."""
    name, problem_file, answer_file, *extra = sys.argv[1:] + [None] * (4 - len(sys.argv))
    if extra or (problem_file is None and sys.stdin.isatty()):
        sys.exit(f"usage: python3 {sys.argv[0]} astar problem.json answer.json")
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a character.
    data = read_problem(problem_file)
    name = name.lower() if name else data.get("algorithm")
    if name is None:
        sys.exit("name the search to run: bfs, dfs, ucs or astar")
    search = globals().get("ucs" if name == "dijkstra" else name)
    if search is None:
        sys.exit(f"there is no function {name}")
    # A recursive search goes as deep as the maze has cells.
    sys.setrecursionlimit(1000 + 2 * len(data["cells"]))
    problem = Problem(data)
    out = open_answer(answer_file, problem_file)
    path = list(search(problem) or [])
    answer = {"problem": data.get("problem"), "algorithm": name, "order": problem.order, "path": path}
    # On a line of its own, whatever was printed before.
    print("\n" + json.dumps(answer), file=out, flush=True)


if __name__ == "__main__":
    main()
