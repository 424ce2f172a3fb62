import math

import pytest

from warboard.editing.party import MOST_RANKS
from warboard.forecast.scaling import fair_rank


@pytest.mark.parametrize(("fair", "slope"), [(-6, 0.3), (0, 0.2), (3, 0.7), (11, 0.25)])
def test_rounds_at_the_best_estimate_find_the_fair_rank_from_a_poor_guess(fair, slope):
    guess, results = fair - 6, {}
    for _ in range(8):
        rank = fair_rank(results, guess)
        wins, runs = results.get(rank, (0, 0))
        results[rank] = (wins + round(20 / (1 + math.exp(slope * (rank - fair)))), runs + 20)
    assert abs(fair_rank(results, guess) - fair) <= 1


def test_with_no_runs_the_guess_stands_and_a_party_that_always_wins_meets_the_limit():
    assert fair_rank({}, 4) == 4
    assert fair_rank({15: (20, 20), 20: (40, 40)}, 15) == MOST_RANKS
