"""Serves a policy to Holdem Lab, and reads its exported decisions.

Copy this file beside your own. It needs only the standard library.
docs/served-policies.md describes the messages.
"""

import json
import sys

# Arithmetic differs in its last bits with the size of a batch, and a hand must replay exactly.
DECIMALS = 6


def serve(policy):
    """Answers until Holdem Lab hangs up, by calling policy(spot, **params) for each spot.

    That returns (actions, rows) or (actions, rows, rules), with a row of probabilities for each
    of spot["holdings"]; or None, which leaves the spot to the bot's other strategies.
    """
    serve_batches(lambda spots, **params: [policy(spot, **params) for spot in spots])


def serve_batches(policies):
    """The same, but policies(spots, **params) gets all the spots of a message at once."""
    # From here on, print() cannot get mixed up with the answers.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        message = json.loads(line)
        given = policies(message["spots"], **message["params"])
        spots = [None if answer is None else _as_json(*answer) for answer in given]
        reply = {"id": message["id"], "spots": spots}
        print(json.dumps(reply, separators=(",", ":")), file=answers, flush=True)


def _as_json(actions, rows, rules=None):
    rows = rows.tolist() if hasattr(rows, "tolist") else rows
    answer = {
        "actions": [one if isinstance(one, str) else float(one) for one in actions],
        "probabilities": [
            None if row is None else [round(float(one), DECIMALS) for one in row] for row in rows
        ],
    }
    return answer if rules is None else {**answer, "rules": list(rules)}


def observations(spot):
    """A list of numbers for each holding, as in an exported decision's "observation"."""
    if "observation" not in spot:
        raise ValueError("the bot's file must set observations = true")
    shared = spot["observation"]["spot"]
    return [shared + own for own in spot["observation"]["holdings"]]


def raise_to(spot, share):
    """The legal total nearest to a bet or raise of this share of the pot after calling."""
    wanted = spot["currentBet"] + round(share * (spot["pot"] + spot["toCall"]))
    return min(max(wanted, spot["minRaiseTo"]), spot["maxRaiseTo"])


def read_decisions(path):
    """Yields each row of a file from `holdem-lab export --decisions`."""
    with open(path, encoding="utf-8") as lines:
        yield from map(json.loads, lines)
