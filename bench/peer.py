"""Train CRFsuite on tab-separated attributes, and print its epoch times and predictions as JSON.

Usage: peer.py ALGORITHM EPOCHS TRAIN TEST MODEL
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import pycrfsuite


def sequences(path: str) -> Iterator[tuple[list[list[str]], list[str]]]:
    for block in Path(path).read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if line]
        if rows:
            yield [row[1:] for row in rows], [row[0] for row in rows]


def main(algorithm: str, epochs: str, train: str, test: str, model: str) -> None:
    trainer = pycrfsuite.Trainer(algorithm=algorithm, verbose=False)
    for attributes, labels in sequences(train):
        trainer.append(attributes, labels)
    trainer.set_params({"max_iterations": int(epochs), "feature.possible_transitions": True})
    trainer.train(model)
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    tagged = [list(zip(labels, tagger.tag(attributes), strict=True)) for attributes, labels in sequences(test)]
    # These times leave out reading, making features and l2sgd's calibration.
    seconds = [iteration["time"] for iteration in trainer.logparser.iterations]
    json.dump({"seconds": seconds, "tagged": tagged}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
