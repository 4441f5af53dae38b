"""Times the installed module against the command, and against a plain search in Python.

    python crates/queenly-python/bench.py [PATH/TO/queenly]

The contenders take turns on one thread, and each figure is a median of CPU seconds.
"""

import os
import resource
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator

import queenly

ROUNDS = 15


def plain_solutions(n: int) -> Iterator[tuple[int, ...]]:
    full, columns = (1 << n) - 1, [0] * n

    def extend(row: int, taken: int, left: int, right: int) -> Iterator[tuple[int, ...]]:
        if row == n:
            yield tuple(columns)
            return
        free = full & ~(taken | left | right)
        while free:
            bit = free & -free
            free ^= bit
            columns[row] = bit.bit_length() - 1
            yield from extend(row + 1, taken | bit, (left | bit) << 1, (right | bit) >> 1)

    return extend(0, 0, 0, 0)


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def race(expected: int, contenders: dict[str, Callable[[], int]]) -> None:
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, run in contenders.items():
            began, answer = cpu_seconds(), run()
            times[name].append(cpu_seconds() - began)
            if answer != expected:
                sys.exit(f"{name} gave {answer}, not {expected}")
    medians = {name: statistics.median(taken) for name, taken in times.items()}
    for name, median in medians.items():
        print(f"{name:36} {median:8.4f} s {median / next(iter(medians.values())):8.2f}")
    print()


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else os.path.join("target", "release", "queenly")
    command = [program, "count", "18", "--threads", "1"]
    counts = {
        "queenly count 18": lambda: int(subprocess.run(command, capture_output=True).stdout),
        "queenly.count(18)": lambda: queenly.count(18, threads=1),
    }
    listings = {
        "queenly.solutions(12)": lambda: sum(1 for _ in queenly.solutions(12)),
        "bit masks in Python": lambda: sum(1 for _ in plain_solutions(12)),
    }
    race(666_090_624, counts)
    race(14_200, listings)


if __name__ == "__main__":
    main()
