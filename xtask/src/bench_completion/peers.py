"""Times CP-SAT or CaDiCaL on completion problems, for `cargo xtask bench-completion`.

Usage: peers.py cp-sat|cadical SECONDS FILE

Each line of FILE is {"n": N, "queens": [[row, column], ...], "blocked": [...]}. Each gets a line
{"solvable": bool, "seconds": CPU time} on stdout. The model has one Boolean for each free square,
and only the solver's own call is timed. At the limit, SIGPROF ends the process: CaDiCaL's binding
cannot be interrupted in any other way.
"""

import json
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path


@dataclass
class Model:
    """Squares are numbered from 0."""

    squares: int
    exactly_one: list[list[int]]
    at_most_one: list[list[int]]


def model_of(size: int, queens: list[list[int]], blocked: list[list[int]]) -> Model:
    def lines(row: int, column: int) -> list[tuple[str, int]]:
        return [("-", row), ("|", column), ("\\", row - column), ("/", row + column)]

    held = {line for row, column in queens for line in lines(row, column)}
    forbidden = {(row, column) for row, column in blocked}
    free = [
        (row, column)
        for row in range(size)
        for column in range(size)
        if (row, column) not in forbidden and held.isdisjoint(lines(row, column))
    ]
    members: dict[tuple[str, int], list[int]] = defaultdict(list)
    for number, square in enumerate(free):
        for line in lines(*square):
            members[line].append(number)
    diagonals = [on for (kind, _), on in members.items() if kind in "\\/" and len(on) > 1]
    required = [(kind, index) for kind in "-|" for index in range(size)]
    return Model(len(free), [members[line] for line in required if line not in held], diagonals)


def cp_sat(model: Model) -> Callable[[], bool]:
    from ortools.sat.python import cp_model

    problem = cp_model.CpModel()
    queen = [problem.new_bool_var("") for _ in range(model.squares)]
    for line in model.exactly_one:
        problem.add_exactly_one(queen[square] for square in line)
    for line in model.at_most_one:
        problem.add_at_most_one(queen[square] for square in line)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    verdicts = {cp_model.OPTIMAL: True, cp_model.FEASIBLE: True, cp_model.INFEASIBLE: False}
    return lambda: verdicts[solver.solve(problem)]


def cadical(model: Model) -> Callable[[], bool]:
    from pysat.solvers import Cadical195

    solver = Cadical195()
    for line in model.exactly_one:
        solver.add_clause([square + 1 for square in line])
    for line in model.exactly_one + model.at_most_one:
        for one, other in combinations(line, 2):
            solver.add_clause([-one - 1, -other - 1])
    return lambda: bool(solver.solve())


def main() -> None:
    prepare = {"cp-sat": cp_sat, "cadical": cadical}[sys.argv[1]]
    limit = float(sys.argv[2])
    # The first call pays for loading the solver, which is no part of its time.
    prepare(model_of(4, [], []))()
    for line in Path(sys.argv[3]).read_text().splitlines():
        board = json.loads(line)
        solve = prepare(model_of(board["n"], board["queens"], board["blocked"]))
        signal.setitimer(signal.ITIMER_PROF, limit)
        cpu, wall = time.thread_time(), time.perf_counter()
        solvable = solve()
        # Reading the CPU clock takes a microsecond. Wall time is cheaper, and is never less.
        seconds = min(time.perf_counter() - wall, time.thread_time() - cpu)
        signal.setitimer(signal.ITIMER_PROF, 0)
        print(json.dumps({"solvable": solvable, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
