"""The smallest served policy: it raises pocket pairs, and calls with some of the rest."""

from holdem_lab import raise_to, serve


def policy(spot, call_chance):
    actions = ["fold", "call", raise_to(spot, 0.75)]
    rows = [
        [0, 0, 1] if holding[0] == holding[2] else [1 - call_chance, call_chance, 0]
        for holding in spot["holdings"]
    ]
    return actions, rows


serve(policy)
