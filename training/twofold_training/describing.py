"""Fits the heads that explain a figure, on the finished encoder's stored vectors and the fuller labels."""

import logging
import random
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from .examples import Choices, Example, Figure, batches_by_length, choices_of
from .heads import SENSE_WIDTH, SHIPPED_FREQUENCY_WEIGHT, Describers, Heads
from .losses import Outcome, choose, describe, pair, summarise, total_loss
from .precision import fast_precision
from .refit import Encoded
from .tune import rate_at, thinned

PASSES = 3
BATCH_PIECES = 4096
RATE = 1e-3
DROPOUT = 0.3
LEAST_CHANCE = 0.001
"""As in the engine's `fits.ts`."""
MISSED_PIVOTS = 0.2
"""The engine seldom finds every word of a figure, so the heads learn to describe one from some of them."""

log = logging.getLogger(__name__)


@dataclass
class Batch:
    examples: list[Example]
    words: Tensor
    senses: Tensor
    """Each word's senses under the ordinary fit."""
    pictured: Choices
    meant: Choices


@torch.no_grad()
def batches_of(heads: Heads, table: Tensor, encoded: Encoded, rng: random.Random) -> list[Batch]:
    batches = []
    for indices in batches_by_length(encoded.examples, BATCH_PIECES, rng):
        words, examples = encoded.batch(indices)
        ordinary = choices_of([example["ordinary"] for example in examples], words.shape[1])
        pictured = choices_of([example["pictured"] for example in examples], words.shape[1])
        meant = choices_of([example["meant"] for example in examples], words.shape[1])
        queries = heads.words(words, SHIPPED_FREQUENCY_WEIGHT).ordinary

        chances = ordinary.chances(ordinary.fits(queries, table[ordinary.rows]))
        # "No sense" has a negative row, and adds nothing.
        chances = chances * (ordinary.rows >= 0)
        senses = ordinary.expected(torch.zeros(*words.shape[:2], SENSE_WIDTH), chances, table[ordinary.rows])

        plain = replace(pictured, traits=pictured.traits[:, : ordinary.traits.shape[1]])
        fits = (plain.chances(plain.fits(queries, table[plain.rows])) + LEAST_CHANCE).log()
        pictured.traits = torch.column_stack([pictured.traits, fits])
        meant.traits = torch.column_stack(
            [meant.traits, torch.zeros(len(meant.rows)).masked_scatter(meant.rows >= 0, fits)]
        )
        batches.append(Batch(examples, words.half(), senses.half(), pictured, meant))
    return batches


def with_pivots_missed(example: Example, rng: random.Random) -> Example:
    def partly(figure: Figure) -> Figure:
        found = [word for word in figure["pivots"] if rng.random() >= MISSED_PIVOTS]
        return {**figure, "pivots": found or [rng.choice(figure["pivots"])]}

    return {**example, "figures": [partly(figure) for figure in example["figures"]]}


def described(describers: Describers, table: Tensor, batch: Batch, words: Tensor) -> dict[str, Outcome]:
    vectors = table[batch.pictured.rows]
    pictured, chances = choose(describers.pictured(words), vectors, batch.pictured)
    meant, _ = choose(describers.meant(words), table[batch.meant.rows], batch.meant)
    senses = batch.pictured.expected(batch.senses.float(), chances.detach(), vectors)
    return (
        {"pictured": pictured, "meant": meant}
        | describe(describers.figures, words, senses, batch.examples)
        | pair(describers.pairs, words, senses, batch.examples)
    )


def fit_describers(heads: Heads, training: Encoded, choosing: Encoded, seed: int) -> Describers:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    with torch.no_grad():
        table = heads.senses.all()
    batches, kept_out = (batches_of(heads, table, each, rng) for each in (training, choosing))

    describers = Describers()
    optimiser = torch.optim.AdamW(describers.parameters(), RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rate_at(step, PASSES * len(batches)))
    for number in range(1, PASSES + 1):
        for batch in rng.sample(batches, len(batches)):
            partial = replace(batch, examples=[with_pivots_missed(example, rng) for example in batch.examples])
            with fast_precision():
                loss = total_loss(described(describers, table, partial, thinned(batch.words.float(), DROPOUT)))
            torch.autograd.backward(loss / 100)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        with torch.no_grad():
            outcomes = [described(describers, table, batch, batch.words.float()) for batch in kept_out]
        log.info("describing pass %d: %s", number, summarise(outcomes))
    return describers
