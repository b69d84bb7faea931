"""Fits the heads further on the encoder's stored vectors. A pass takes two minutes here, where tuning took an hour."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .examples import Example, batches_by_length
from .heads import FIELDS, SENSE_WIDTH, Heads
from .losses import outcomes_of, summarise, total_loss
from .precision import fast_precision
from .tune import rate_at, thinned

PASSES = 3
BATCH_PIECES = 4096
RATE = 1e-3
DROPOUT = 0.2

log = logging.getLogger(__name__)


@dataclass
class Encoded:
    examples: list[Example]
    vectors: list[Tensor]

    def batch(self, indices: Sequence[int]) -> tuple[Tensor, list[Example]]:
        words = pad_sequence([self.vectors[index] for index in indices], batch_first=True).float()
        return words, [self.examples[index] for index in indices]


def encoded(sets: Sequence[tuple[list[Example], Tensor]]) -> Encoded:
    return Encoded(
        [example for examples, _ in sets for example in examples],
        [own for examples, vectors in sets for own in vectors.split([len(each["starts"]) for each in examples])],
    )


def needs_refit(example: Example) -> bool:
    """Whether an example teaches a head that is refitted. Those for single words have had all the data they need."""
    return bool(example.get("figures")) or len(example.get("ordinary", [])) * 8 >= len(example["starts"])


@torch.no_grad()
def measure(heads: Heads, choosing: Encoded) -> dict[str, float]:
    batches = batches_by_length(choosing.examples, BATCH_PIECES, random.Random(0))
    return summarise([outcomes_of(heads.eval(), *choosing.batch(batch)) for batch in batches])


def refit(heads: Heads, training: Encoded, choosing: Encoded, seed: int) -> None:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    heads.words.live.requires_grad_(False)
    heads.words.metaphor.requires_grad_(False)
    fields = torch.nn.Linear(SENSE_WIDTH, FIELDS)
    trained = [parameter for parameter in (*heads.parameters(), *fields.parameters()) if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, RATE, weight_decay=0.05, fused=True)
    passes = [batches_by_length(training.examples, BATCH_PIECES, rng) for _ in range(PASSES)]
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rate_at(step, sum(map(len, passes))))

    log.info("before refitting: %s", measure(heads, choosing))
    for number, batches in enumerate(passes, 1):
        for batch in batches:
            words, examples = training.batch(batch)
            with fast_precision():
                loss = total_loss(outcomes_of(heads.train(), thinned(words, DROPOUT), examples, fields))
            torch.autograd.backward(loss / 100)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        log.info("refit pass %d: %s", number, measure(heads, choosing))
