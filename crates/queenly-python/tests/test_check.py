import numpy as np
import pytest

import queenly
from queenly import Board, check


def matrix(solution):
    return np.eye(len(solution), dtype=int)[list(solution)]


FORMS = {
    "solution": lambda solution: solution,
    "board": lambda solution: solution.board,
    "list": list,
    "array": np.array,
    "from 1": lambda solution: [column + 1 for column in solution],
    "pairs": lambda solution: solution.queens,
    "set of pairs": lambda solution: set(solution.queens),
    "dict": lambda solution: dict(solution.queens),
    "matrix": matrix,
    "leetcode": lambda solution: solution.format("grid").replace(" ", "").splitlines(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("n", range(1, 9))
def test_a_functions_listing_is_right_only_when_whole(form, n):
    listing = [FORMS[form](solution) for solution in queenly.solutions(n)]
    assert check(listing, size=n, expect="all")
    assert check(iter(listing), size=n, expect="all")
    if listing:
        # With no size, one pair alone is a list of two columns.
        assert check(listing[0], size=n, expect="one") and (n == 1 or check(listing[0]))
        short = check(listing[:-1], size=n, expect="all")
        assert not short and short.missing == (max(queenly.solutions(n)),)
    if len(listing) > 1:
        assert not check([*listing, listing[0]], size=n, expect="all")


def test_a_report_names_the_attack_in_the_answers_own_terms():
    report = check([0, 2, 1, 3])
    assert not report.ok
    assert "row 1 column 2 and row 2 column 1 attack each other" in str(report)
    assert report.findings[0]["faults"][0]["first"][0]["along"] == "anti-diagonal"
    assert check("a1 b2 c3 d4", lang="zh").verdict.startswith("错误")


def test_the_line_of_a_finding_is_its_place_in_the_list():
    report = check([[1, 3, 0, 2], [0, 1, 2, 3], [2, 0, 3, 1]])
    assert [(found["board"], found["line"]) for found in report.findings] == [(2, 2)]


@pytest.mark.parametrize(
    ("answer", "options", "ok"),
    [
        ("15863724", {}, True),
        (8, {}, False),
        ([1, None, 0, 2], {}, False),
        ([1, None, 0, 2], {"partial": True}, True),
        ([1, 3, 0, 2], {"size": 5}, False),
        ([1, 3, 0, 2], {"puzzle": Board(4, ["c4"])}, False),
        ([1, 3, 0, 2], {"puzzle": Board(4, blocked=["b4"])}, False),
        (None, {"size": 3, "expect": "one"}, True),
        (None, {"size": 4, "expect": "one"}, False),
        (92, {"size": 8, "expect": "count"}, True),
        (np.int64(91), {"size": 8, "expect": "count"}, False),
        (0, {"size": 3, "expect": "count"}, True),
        ("92\n", {"size": 8, "expect": "count"}, True),
        ("2 4 1 3\n3 1 4 2\nTotal: 3", {"expect": "all"}, False),
        ([[2, 0, 3, 1]], {"expect": "first:1"}, False),
        ([[2, 0, 3, 1]], {"expect": "unique"}, True),
    ],
)
def test_verdicts(answer, options, ok):
    assert check(answer, **options).ok is ok


@pytest.mark.parametrize(
    ("answer", "options"),
    [([], {}), ("hello", {}), ([], {"expect": "all"}), ([0], {"expect": "most"})],
)
def test_what_cannot_be_judged_is_an_error_and_no_verdict(answer, options):
    with pytest.raises(queenly.InputError):
        check(answer, **options)
