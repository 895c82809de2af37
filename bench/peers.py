"""Times GGanalysis and icepool. Prints, as JSON, each one's median in ms and the mean it found."""

import json
import statistics
import time
from collections.abc import Callable
from functools import cache

import GGanalysis
import icepool
import numpy
from GGanalysis.games import honkai_star_rail

RUNS = 60


def star_rail(run: int) -> float:
    """Seven characters and five light cones. The rate moves a little, as it does for Oddsmith."""
    rates = honkai_star_rail.PITY_5STAR.copy()
    rates[1:-1] += run * 1e-9
    character = GGanalysis.DualPityModel(rates, [0, 0.5625, 1])
    cone = GGanalysis.DualPityModel(honkai_star_rail.PITY_W5STAR, [0, 0.78125, 1])
    pulls = character(7) * cone(5)
    numpy.cumsum(pulls.dist)
    return float(pulls.exp)


def stamp_day(run: int) -> float:
    """Ten stamps, three picks, three rounds: each round takes the best number of its highest."""
    stamp = icepool.Die(range(10 + run, 16 + run))

    @cache
    def value(rounds: int, picks: int) -> float:
        if picks == 0:
            return 0.0
        pool = stamp.pool(10 - (3 - picks)).highest(picks)
        if rounds == 1:
            return float(pool.sum().mean())
        later = [value(rounds - 1, picks - taken) for taken in range(picks + 1)]
        boards = pool.expand()
        total = sum(
            count * max(sum(board[picks - taken :]) + later[taken] for taken in range(picks + 1))
            for board, count in boards.items()
        )
        return total / boards.denominator()

    return value(3, 3)


def measure(question: Callable[[int], float]) -> dict[str, float]:
    mean = question(0)
    times = []
    for run in range(1, RUNS + 1):
        start = time.perf_counter()
        question(run)
        times.append((time.perf_counter() - start) * 1000)
    return {"ms": statistics.median(times), "mean": mean}


print(json.dumps({"GGanalysis": measure(star_rail), "icepool": measure(stamp_day)}))
