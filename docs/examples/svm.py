"""The structured SVM with the Hamming loss: python3 svm.py examples.json > trace.jsonl"""
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Scored = tuple[float, list[str]]

with open(sys.argv[1], encoding="utf-8") as file:
    run = json.load(file)
options, labels, init = run["options"], run["labels"], run["init"]
assert (options["rule"], options["loss"], options["transitions"]) == ("svm", "hamming", "all")

# A weight's key is its path in the JSON: ("emission", attribute, label) or ("start", label).
w: dict[tuple[str, ...], float] = defaultdict(float)
for kind in ("emission", "transition"):
    w.update({(kind, name, y): x for name, row in init[kind].items() for y, x in row.items()})
for kind in ("start", "end"):
    w.update({(kind, y): x for y, x in init[kind].items()})


def features(step: Json, path: list[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    yield ("start", path[0]), 1
    yield ("end", path[-1]), 1
    for previous, label in zip(path, path[1:]):
        yield ("transition", previous, label), 1
    for attributes, label in zip(step["attributes"], path):
        for name, value in attributes.items():
            yield ("emission", name, label), value


def cost(gold: str, label: str) -> float:
    return 0 if label == gold else float(options["costs"].get(gold, {}).get(label, 1))


def first_best(candidates: list[Scored]) -> Scored:
    """The earliest (score, path) among those that tie for the best."""
    top = max(score for score, _ in candidates)
    return next(c for c in candidates if top - c[0] <= 1e-9 * max(1, abs(top)))


def loss_augmented_viterbi(step: Json) -> Scored:
    best: list[Scored] = []
    for attributes, gold in zip(step["attributes"], step["gold"]):
        column = []
        for y in labels:
            ways_in = [(s + w["transition", p[-1], y], p) for s, p in best]
            score, path = first_best(ways_in or [(w["start", y], [])])
            score += cost(gold, y) + sum(w["emission", a, y] * x for a, x in attributes.items())
            column.append((score, path + [y]))
        best = column
    return first_best([(s + w["end", p[-1]], p) for s, p in best])


for step in run["steps"]:
    eta = options["eta"] / (math.sqrt(step["t"]) if options["schedule"] == "sqrt" else 1)
    top, adjusted = loss_augmented_viterbi(step)
    loss = top - sum(w[key] * x for key, x in features(step, step["gold"]))
    for key in w:
        w[key] *= 1 - eta * options["lambda"]
    delta: Json = {}
    for sign, path in ((1, step["gold"]), (-1, adjusted)):
        for key, x in features(step, path):
            w[key] += sign * eta * x
            row = delta
            for name in key[:-1]:
                row = row.setdefault(name, {})
            row[key[-1]] = row.get(key[-1], 0) + sign * eta * x
    print(json.dumps({"t": step["t"], "adjusted": adjusted, "loss": loss, "delta": delta}))
