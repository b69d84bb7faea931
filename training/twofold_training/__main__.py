"""Trains the model of the `context` method. Run it again to carry on after a stop."""

import argparse
import logging
from pathlib import Path

from .stages import CHECKOUT, Training


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m twofold_training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/twofold/training", help="for checkpoints")
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dictionaries", help="for the finished models")
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)

    arguments.cache.mkdir(parents=True, exist_ok=True)
    training = Training(arguments.data.resolve(), arguments.cache.resolve())
    training.write_glosses(arguments.out.resolve() / "glosses")
    training.write_model(arguments.out.resolve() / "context")


if __name__ == "__main__":
    main()
