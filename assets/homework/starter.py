"""A search returns a list of cells, or [] for no route.

problem.start             the first cell
problem.is_goal(cell)     whether it is a goal
problem.successors(cell)  takes it: [(next cell, cost)]
problem.h(cell)           a guess at the cost to a goal
"""


def bfs(problem):
    """Breadth-first: a route with the fewest moves."""
    raise NotImplementedError("bfs is not written yet")


def dfs(problem):
    """Depth-first: any route."""
    raise NotImplementedError("dfs is not written yet")


def ucs(problem):
    """Uniform-cost: a route with the least cost."""
    raise NotImplementedError("ucs is not written yet")


def astar(problem):
    """A*: the least cost, with the help of problem.h."""
    raise NotImplementedError("astar is not written yet")


def heuristic(state, problem):
    """A guess at the cost of collecting all the yarn.

    left is a frozenset of the cells that still have yarn.
    problem.distance(a, b) is the least cost from a to b.
    Be admissible and consistent, and then guess high.
    """
    cell, left = state
    raise NotImplementedError("heuristic is not written")


# ---- The rest is ready-made. Write your code above. ----
#
# Any order of neighbours and any tie-break is right. You may print whatever helps you. You may
# also add the functions greedy, ids and ida_star.
#
# Some mazes have diagonal moves or portals, and some costs are not whole numbers. So take every
# move and cost from problem.successors, and every h from problem.h. A cell is a tuple (x, y), or
# in a graph a name such as "Arad".
#
# To try a search in a terminal:
#     mazewright generate --size 6x4 --loops 30 --mud 30 --seed 1 -o maze.maze
#     mazewright convert maze.maze -o problem.json
#     python3 search.py astar problem.json answer.json
#     mazewright check maze.maze --as astar --answer answer.json


def _run_homework():
    """All in one function, so that no name here can clash with one of yours."""
    from builtins import all, dict, float, int, len, list, max, open, print, set, str, tuple
    import heapq
    import json
    import math
    import os
    import sys

    here = sys._getframe().f_code
    file_name, first_ready_line = here.co_filename, here.co_firstlineno

    def key(cell):
        return tuple(cell) if isinstance(cell, list) else cell

    def brief(value):
        text = " ".join(repr(value).split())
        return text if len(text) <= 60 else text[:57] + "..."

    def calling_line():
        """The line of this file that called the caller, perhaps by way of another file."""
        frame = sys._getframe(2)
        while frame.f_code.co_filename != file_name:
            frame = frame.f_back
        return frame.f_lineno if frame.f_lineno < first_ready_line else 0

    class Problem:
        """A maze or a graph."""

        def __init__(self, data, is_search):
            self.start = key(data["start"])
            self.order = []
            self._lines = []
            self._is_search = is_search
            self._goals = {key(goal) for goal in data["goals"]}
            self._cells = {key(cell["at"]): cell for cell in data["cells"]}
            self._costs = {}

        def _find(self, cell):
            try:
                return self._cells[key(cell)]
            except (KeyError, TypeError):
                raise ValueError(f"{brief(cell)} is not a cell of this problem") from None

        def _moves(self, cell):
            return [(key(move["to"]), move["cost"]) for move in self._find(cell)["moves"]]

        def is_goal(self, cell):
            return key(cell) in self._goals

        def successors(self, cell):
            """A list of (next cell, cost of the move).

            Calling this counts as taking the cell, so call it only for the cell that you expand.
            """
            moves = self._moves(cell)
            if self._is_search:
                self.order.append(key(cell))
                self._lines.append(calling_line())
            return moves

        def h(self, cell):
            """A guess at the cost from the cell to the nearest goal.

            It is consistent, unless your teacher wrote it. A* may then reopen cells, but need not.
            """
            return self._find(cell)["h"]

        def distance(self, a, b):
            """The least cost from a to b, or infinity. It is for heuristic, and is remembered."""
            if self._is_search:
                raise ValueError("problem.distance is for heuristic; a search has problem.h")
            self._find(a), self._find(b)
            a, b = key(a), key(b)
            # Goals are few, so spread from the end that is one.
            backwards = b in self._goals
            source, target = (b, a) if backwards else (a, b)
            if (source, backwards) not in self._costs:
                self._costs[source, backwards] = self._spread(source, backwards)
            return self._costs[source, backwards].get(target, math.inf)

        def _spread(self, source, backwards):
            moves = {cell: [] for cell in self._cells}
            for cell in self._cells:
                for to, cost in self._moves(cell):
                    moves[to if backwards else cell].append((cell if backwards else to, cost))
            costs, waiting = {}, [(0.0, source)]
            while waiting:
                so_far, cell = heapq.heappop(waiting)
                if cell not in costs:
                    costs[cell] = so_far
                    for to, cost in moves[cell]:
                        heapq.heappush(waiting, (so_far + cost, to))
            return costs

    def run_search(name, search, data):
        problem = Problem(data, is_search=True)
        route = search(problem) or []

        def is_cell(cell):
            if isinstance(cell, (list, tuple)):
                return len(cell) == 2 and all(isinstance(it, (int, float)) for it in cell)
            return isinstance(problem.start, str) and isinstance(cell, (str, int))

        is_sequence = hasattr(route, "__iter__") and not isinstance(route, (str, set, dict))
        route = list(route) if is_sequence else route
        if not is_sequence or not all(is_cell(cell) for cell in route):
            sys.exit(f"{name} must return a list of cells from the start to a goal, not {brief(route)}")
        return {"order": problem.order, "path": route, "lines": problem._lines}

    def run_heuristic(name, heuristic, data):
        if "states" not in data:
            sys.exit("this problem has no states to guess at; make it with --collect")
        problem = Problem(data, is_search=False)
        goals, guesses = [key(goal) for goal in data["goals"]], []
        for entry in data["states"]:
            state = key(entry["at"]), frozenset(goals[index] for index in entry["left"])
            guess = heuristic(state, problem)
            if not hasattr(guess, "__float__"):
                sys.exit(f"{name} must return a number, not {brief(guess)}, for {brief(state)}")
            # JSON has no infinity.
            guesses.append(float(guess) if math.isfinite(guess) else None)
        return {"h": guesses}

    def print_own_frames(error):
        """A traceback without the ready-made part or Python's own library."""
        import traceback

        folder = os.path.dirname(os.path.abspath(file_name))

        def is_own(frame):
            if frame.filename == file_name:
                return frame.lineno < first_ready_line
            is_file = not frame.filename.startswith("<")
            return is_file and os.path.dirname(os.path.abspath(frame.filename)) == folder

        report = link = traceback.TracebackException.from_exception(error)
        while link is not None:
            link.stack[:] = [frame for frame in link.stack if is_own(frame)]
            link = link.__cause__ or link.__context__
        sys.stdout.flush()
        text = "".join(report.format()).replace(f'File "{folder}{os.sep}', 'File "')
        print(text, end="", file=sys.stderr)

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

    # Without the files, it reads standard input and writes standard output.
    name, problem_file, answer_file, *extra = sys.argv[1:] + [None] * (4 - len(sys.argv))
    if extra or (problem_file is None and sys.stdin.isatty()):
        sys.exit(f"usage: python3 {sys.argv[0]} astar problem.json answer.json")
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a character.
    data = read_problem(problem_file)
    name = name.lower() if name else data.get("algorithm")
    if name is None:
        sys.exit("name the function to run: bfs, dfs, ucs, astar or heuristic")
    name = "ida-star" if name == "ida_star" else name
    function_name = {"dijkstra": "ucs", "ida-star": "ida_star"}.get(name, name)
    function = globals().get(function_name)
    if not callable(function):
        sys.exit(f"there is no function {function_name}")
    # A recursive search goes as deep as the maze has cells.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 2 * len(data["cells"])))
    out = open_answer(answer_file, problem_file)
    try:
        found = (run_heuristic if name == "heuristic" else run_search)(function_name, function, data)
    except Exception as error:
        print_own_frames(error)
        sys.exit(1)
    answer = {"problem": data.get("problem"), "algorithm": name, **found}
    # On a line of its own, whatever was printed before.
    print("\n" + json.dumps(answer, separators=(",", ":")), file=out, flush=True)


if __name__ == "__main__":
    _run_homework()
