import json
from collections import Counter
from xml.etree import ElementTree

import pytest

import queenly
from queenly import Board


@pytest.mark.parametrize("method", queenly.METHODS)
def test_events_are_those_of_the_command(method, command):
    events = list(queenly.search(4, method, seed=3))
    trace = ["trace", "4", "--method", method, "--seed", "3"]
    assert [event.data for event in events] == list(map(json.loads, command(*trace, "--json")))
    assert list(map(str, events)) == [line.strip() for line in command(*trace, "--lang", "en")]


def test_counters_follow_the_events():
    search = queenly.search(6)
    kinds = Counter(event.kind for event in search)
    assert (search.tries, search.placements, search.solutions) == (894, kinds["place"], 4)
    assert kinds["place"] + kinds["reject"] == 894
    reject = next(event for event in queenly.search(4) if event.kind == "reject")
    assert (reject.square, reject.by) == ((1, 0), (0, 0))


def test_a_local_search_begins_at_its_start():
    move = next(queenly.search(4, "hill-climb", start=[0, 1, 2, 3]))
    assert (move.kind, move.conflicts) == ("move", 4)


@pytest.mark.parametrize(
    ("options", "flags"), [({}, []), ({"first": True}, ["--first"]), ({"runs": 9}, ["--runs=9"])]
)
def test_comparisons_are_those_of_the_command(options, flags, command):
    expected = json.loads("".join(command("compare", "3..5", "--json", *flags)))
    rows = queenly.compare(range(3, 6), **options)
    assert [(*row[:5], row.complete) for row in rows] == [
        (
            row["n"],
            row["method"],
            *(int(row[name]) for name in ("solutions", "tries", "placements")),
            row["complete"],
        )
        for row in expected
    ]
    assert len(ElementTree.fromstring(rows._repr_html_()).findall("tbody/tr")) == len(rows)


def test_a_search_that_is_cut_short_says_so():
    rows = queenly.compare(20, ["brute"], timeout=0.01)
    assert not rows[0].complete and "gave up" in repr(rows)


def test_a_notebook_gets_pictures():
    puzzle = queenly.puzzle(kind="regions", seed=1)
    search = queenly.search(4)
    shown = [Board(8), queenly.solve(8), puzzle, puzzle.solution, search.tree(), search.picture(3)]
    for value in shown:
        assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")
    assert "data:image/gif;base64,R0lGOD" in search._repr_html_()


def test_what_is_too_large_to_show_is_short_text():
    solution = queenly.solve(100_000)
    assert solution._repr_svg_() is None and len(repr(solution)) < 1000
    assert queenly.search(5000)._repr_html_() is None


@pytest.mark.parametrize("kind", ["svg", "png", "pdf"])
def test_a_picture_is_the_commands(kind, command, tmp_path):
    ours, theirs = tmp_path / f"ours.{kind}", tmp_path / f"theirs.{kind}"
    queenly.draw([1, 3, 0, 2], ours, coords=0, width=200)
    command("draw", "2 4 1 3", "-o", theirs, "--coords", "0", "--width", "200", "--lang", "en")
    assert ours.read_bytes() == theirs.read_bytes()


def test_a_file_of_another_kind_is_not_written(tmp_path):
    with pytest.raises(queenly.InputError, match="saved as"):
        queenly.draw(4, tmp_path / "board.jpg")
    with pytest.raises(queenly.InputError, match="at most 1,000"):
        queenly.draw(queenly.solutions(20), tmp_path / "board.svg")
    assert not list(tmp_path.iterdir())
