import copy
import itertools
import pickle

import numpy as np
import pytest

import queenly
from queenly import Board, InputError, Solution


def plain_solutions(n):
    return [
        columns
        for columns in itertools.permutations(range(n))
        if len({r + c for r, c in enumerate(columns)}) == n
        and len({r - c for r, c in enumerate(columns)}) == n
    ]


@pytest.mark.parametrize("n", range(1, 9))
def test_counts_and_listings_agree_with_a_plain_search(n):
    expected = plain_solutions(n)
    assert [solution.columns for solution in queenly.solutions(n)] == expected
    assert queenly.count(n) == len(expected)
    assert queenly.solve(n) in (expected or [None])
    classes = sorted({Solution(columns).canonical() for columns in expected})
    assert list(queenly.solutions(n, unique=True)) == classes
    assert queenly.count(n, unique=True) == len(classes)


def test_a_listing_of_many_runs_loses_nothing():
    found = list(queenly.solutions(11))
    assert found == sorted(set(found))
    assert len(found) == queenly.count(11, method="lattice", kernel="portable", threads=1)


@pytest.mark.parametrize(
    "board",
    [
        Board(4, queens=["b4"]),
        Board(4, queens="b4"),
        Board(np.int8(4), queens=np.array([[0, 1]])),
        [1, None, None, None],
        (1, -1, -1, -1),
        np.array([1, -1, -1, -1]),
        "2 . . .",
        b"1Q2/4/4/4",
        [".Q..", "....", "....", "...."],
        np.array([[0, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4]),
        np.array([[0, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4], dtype=float),
        np.array([[0, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4], dtype=bool),
        {"n": 4, "queens": [(0, 1)]},
    ],
    ids=repr,
)
@pytest.mark.filterwarnings("ignore::queenly.ReadingWarning")
def test_every_form_of_a_board_means_the_same(board):
    assert list(queenly.solutions(board)) == [(1, 3, 0, 2)]


def test_a_size_may_be_text_or_a_numpy_integer():
    assert [queenly.count(n) for n in ("6", np.int64(6), np.array(6))] == [4, 4, 4]


def test_a_path_is_read_in_its_own_encoding(tmp_path):
    file = tmp_path / "board.txt"
    file.write_text(". Q . .\r\n. . . .\r\n. . . .\r\nx . . .\r\n", encoding="utf-16")
    assert Board.parse(file) == Board(4, ["b4"], ["a1"])


def test_text_that_could_count_from_either_warns_at_the_callers_line():
    with pytest.warns(queenly.ReadingWarning, match="counting from 1") as caught:
        assert queenly.count("2 . . .") == 1
    assert caught[0].filename == __file__


def test_solve_keeps_the_clues_and_its_seed():
    board = Board(30, queens=["c3"], blocked=["a1"])
    solution = queenly.solve(board, seed=7)
    assert queenly.check(solution, board).ok
    assert solution == queenly.solve(board, seed=7) != queenly.solve(board, seed=8)
    assert queenly.solve(Board(8, queens="a1, b3")) is None


def test_a_time_limit_is_never_called_no_solution():
    board = Board(400, blocked=itertools.product(range(200), range(199, 400)))
    with pytest.raises(queenly.GaveUp, match="may still be a solution"):
        queenly.solve(board, timeout=0.001)


def test_values_survive_pickling_and_repr():
    regions = queenly.puzzle(6, kind="regions", seed=1)
    values = [Board(8, ["b4"], ["a1"]), queenly.solve(8), regions, queenly.puzzle(seed=1)]
    for value in values:
        assert {value} == {pickle.loads(pickle.dumps(value)), copy.deepcopy(value)}
        assert eval(repr(value), vars(queenly)) == value
    assert queenly.check(pickle.loads(pickle.dumps(regions.solution))).ok


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Board(0), "size must be from 1"),
        (lambda: Board(-3), "size must be from 1"),
        (lambda: queenly.count(10**30), "size must be from 1"),
        (lambda: Board(8, ["z9"]), "z9 is off the 8×8 board"),
        (lambda: Board(8, [(8, 0)]), "off the 8×8 board"),
        (lambda: Board(8, [(-1, 0)]), "a row must be from 0"),
        (lambda: Board(4, [1, 3, 0, 2]), "1 is not a square"),
        (lambda: Board(8, ["a1"], ["a1"]), "cannot both hold a queen and be blocked"),
        (lambda: Solution([0, 1]), "not a solution"),
        (lambda: queenly.count(31), "the largest N is 30"),
        (lambda: queenly.count(12, device="tpu"), "tpu"),
        (lambda: queenly.count(12, device="gpu:999"), "GPU|driver"),
        (lambda: queenly.count(8, threads=0), "threads must be from 1"),
        (lambda: queenly.count(8, kernel="sse"), "no kernel is called"),
        (lambda: queenly.count(8, timeout=float("nan")), "above 0"),
        (lambda: queenly.count([0.5, 1]), "whole numbers"),
        (lambda: queenly.solutions(Board(8, ["a1"]), unique=True), "only on an empty board"),
        (lambda: queenly.solutions(1000), "at most 128 rows"),
        (lambda: queenly.solve(8, seed=-1), "seed must be from 0"),
    ],
)
def test_bad_input_is_refused_at_once_with_its_cause(call, message):
    with pytest.raises(InputError, match=message) as caught:
        call()
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("board", [8.0, True, object(), {1, 3, 0, 2}])
def test_what_is_no_board_is_a_type_error(board):
    with pytest.raises(TypeError):
        queenly.count(board)
