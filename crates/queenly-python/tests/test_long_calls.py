"""Each of these would run for hours if it could not be stopped."""

import _thread
import threading

import pytest

import queenly


@pytest.mark.parametrize(
    "call",
    [
        lambda: queenly.count(24),
        lambda: queenly.count(24, method="bitboard"),
        lambda: queenly.estimate(26, sample_seconds=3600),
        lambda: next(queenly.solutions(100)),
        lambda: sum(1 for _ in queenly.solutions(24)),
        lambda: queenly.compare(20, timeout=None),
        lambda: queenly.puzzles(12, 10_000, kind="regions", difficulty="hard"),
    ],
)
def test_ctrl_c_from_another_thread_stops_it(ctrl_c, call):
    # That thread can run only if the call lets go of the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()


def test_a_time_limit_gives_no_count():
    with pytest.raises(queenly.GaveUp, match="time limit"):
        queenly.count(24, timeout=0.05)


def test_progress_is_heard_and_its_exception_stops_the_count():
    def hear(fraction):
        raise LookupError(fraction)

    with pytest.raises(LookupError) as caught:
        queenly.count(24, progress=hear)
    assert 0 <= caught.value.args[0] < 1


def test_an_estimate_has_a_margin():
    estimate = queenly.estimate(16, threads=1, sample_seconds=0.05)
    assert estimate.margin > 0 and estimate.workers == 1
