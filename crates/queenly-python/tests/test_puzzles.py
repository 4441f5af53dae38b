import json

import numpy as np
import pytest

import queenly
from queenly import Puzzle

LETTERS = ["ABCC", "AACC", "ADDC", "DDDD"]


@pytest.mark.parametrize("kind", ["classic", "regions"])
def test_a_seed_makes_the_commands_puzzles_and_hints_solve_them(kind, command):
    flags = ["--kind", kind, "--difficulty", "hard", "--seed", "5", "--count", "3", "--json"]
    made = queenly.puzzles(7, 3, kind=kind, difficulty="hard", seed=5)
    for puzzle, line in zip(made, command("puzzle", "7", *flags)):
        assert list(queenly.solutions(puzzle)) == [tuple(json.loads(line)["solution"])]
        assert (puzzle.kind, puzzle.difficulty, queenly.count(puzzle)) == (kind, "hard", 1)
        queens, crosses = list(puzzle.clues.queens), []
        while (hint := puzzle.hint(queens, crosses)).queen or hint.crosses:
            queens += [hint.queen] if hint.queen else []
            crosses += hint.crosses
        assert tuple(sorted(queens)) == puzzle.solution.queens
        assert queenly.check(queens, puzzle)
    assert queenly.draw(made, answers=True).pdf().startswith(b"%PDF")


def test_regions_may_be_letters_or_numbers():
    puzzle = Puzzle(LETTERS)
    assert puzzle == Puzzle("\n".join(LETTERS)) == Puzzle(np.array(puzzle.regions))
    assert queenly.read("\n".join(LETTERS)) == [puzzle]
    assert queenly.solve(LETTERS) == queenly.solve("/".join(LETTERS)) == (1, 3, 0, 2)


def test_an_answer_is_judged_by_the_rules_of_regions():
    assert "region" in queenly.check([2, 0, 3, 1], LETTERS).details[0]
    assert not queenly.check(LETTERS)
    assert queenly.check([1, None, None, None], LETTERS, partial=True)
    solutions = (one.solution for one in queenly.puzzles(8, 10, kind="regions", seed=1))
    with_a_diagonal = next(one for one in solutions if not queenly.check(one.columns))
    assert queenly.check(with_a_diagonal)


def test_a_hint_names_a_mistake():
    assert Puzzle(LETTERS).hint(queens=["a4"]).wrong == ((0, 0),)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queenly.puzzle(4), "N = 5 to 12"),
        (lambda: queenly.puzzle(kind="sudoku"), "classic, regions"),
        (lambda: Puzzle(["ABCC", "AAC", "ADDC", "DDDD"]), "row 2"),
        (lambda: queenly.search(LETTERS), "region puzzle"),
        (lambda: queenly.count(LETTERS, unique=True), "unique does not apply"),
        (lambda: queenly.draw(8, answers=True), "more than one solution"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(queenly.InputError, match=message):
        call()
