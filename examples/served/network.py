"""A small network that learns to imitate a bot from its exported decisions, and then plays.

    python3 network.py train DECISIONS.jsonl WEIGHTS.npz
    python3 network.py serve WEIGHTS.npz
"""

import argparse
import os

# More threads only get in the way of so small a network. numpy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import holdem_lab

# The network's outputs: a fold, a call, raises by these shares of the pot, and all-in.
SHARES = [0.35, 0.5, 0.65, 0.8, 1.0, 1.5]
RULES = ["fold", "call", *(f"raise_{round(100 * share)}" for share in SHARES), "all_in"]
HIDDEN = [96, 96]
BATCH = 256


def actions_at(spot):
    sizes = [holdem_lab.raise_to(spot, share) for share in SHARES]
    return ["fold", "call", *sizes, spot["maxRaiseTo"]]


def legal_at(spot):
    return [spot["toCall"] > 0, True] + [spot["canRaise"]] * (len(SHARES) + 1)


def forward(layers, inputs, legal, temperature=1.0):
    """Gives the probabilities, and the input of each layer."""
    seen = [4 * inputs - 2]
    for weights, bias in layers[:-1]:
        seen.append(np.maximum(seen[-1] @ weights + bias, 0))
    weights, bias = layers[-1]
    scores = np.where(legal, (seen[-1] @ weights + bias) / temperature, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), seen


def gradients(layers, inputs, legal, targets):
    """Of the mean cross-entropy, for each layer's weights and bias."""
    probabilities, seen = forward(layers, inputs, legal)
    error = (probabilities - targets) / len(inputs)
    found = []
    for (weights, _), below in zip(layers[::-1], seen[::-1]):
        found = [below.T @ error, error.sum(axis=0), *found]
        error = (error @ weights.T) * (below > 0)
    return found


def target_of(row):
    """The bot's whole policy, with each raise moved to the nearest of the network's."""
    actions = actions_at(row["spot"])
    target = np.zeros(len(actions))
    for action, probability in zip(row["actions"], row["probabilities"]):
        if action == actions[-1]:
            target[-1] += probability
        elif isinstance(action, str):
            target[actions.index(action)] += probability
        else:
            target[2 + np.abs(np.array(actions[2:]) - action).argmin()] += probability
    return target


def train(decisions, weights, epochs):
    # The rotations of a deal share their cards, so whole deals are held out.
    rows = [
        (row["observation"], legal_at(row["spot"]), target_of(row), row["deal"] % 10 == 0)
        for row in holdem_lab.read_decisions(decisions)
    ]
    inputs, legal, targets, held_out = map(np.array, zip(*rows))
    random = np.random.default_rng(1)
    sizes = [inputs.shape[1], *HIDDEN, len(RULES)]
    layers = [
        (random.normal(0, np.sqrt(1 / below), (below, above)), np.zeros(above))
        for below, above in zip(sizes, sizes[1:])
    ]
    values = [array for layer in layers for array in layer]
    means, squares = ([np.zeros_like(array) for array in values] for _ in range(2))
    for epoch in range(epochs):
        rate = 0.003 * (1 - epoch / epochs)
        order = random.permutation(np.flatnonzero(~held_out))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            slopes = gradients(layers, inputs[batch], legal[batch], targets[batch])
            # Adam, without its correction for the first steps.
            for value, slope, mean, square in zip(values, slopes, means, squares):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                value -= rate * mean / (np.sqrt(square) + 1e-8)
    np.savez(weights, *values)

    print(f"Trained on {np.sum(~held_out):,} decisions.")
    if held_out.any():
        played, _ = forward(layers, inputs[held_out], legal[held_out])
        overlap = np.minimum(played, targets[held_out]).sum(axis=1).mean()
        print(f"Of {held_out.sum():,} others, it plays {overlap:.1%} as the bot does.")


def serve(weights):
    values = list(np.load(weights).values())
    layers = list(zip(values[::2], values[1::2]))

    # A message carries all the params, also one that only picks the weights in the command.
    def policies(spots, temperature, **_):
        counts = [len(spot["holdings"]) for spot in spots]
        inputs = np.array([row for spot in spots for row in holdem_lab.observations(spot)])
        legal = np.repeat([legal_at(spot) for spot in spots], counts, axis=0)
        rows, _ = forward(layers, inputs, legal, temperature)
        # A softmax leaves a trace of every action, and each one is a line to play out.
        rows[rows < 0.02] = 0
        rows /= rows.sum(axis=1, keepdims=True)
        by_spot = np.split(rows, np.cumsum(counts)[:-1])
        return [(actions_at(spot), own, RULES) for spot, own in zip(spots, by_spot)]

    holdem_lab.serve_batches(policies)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser("train")
    training.add_argument("decisions")
    training.add_argument("weights")
    training.add_argument("--epochs", type=int, default=30)
    training.set_defaults(run=train)
    serving = commands.add_parser("serve")
    serving.add_argument("weights")
    serving.set_defaults(run=serve)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)
