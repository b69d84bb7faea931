"""Tunes the encoder and its heads together, on all the tasks at once."""

import logging
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .encoder import Encoder, encode
from .examples import Example, batches_by_length
from .files import save
from .heads import FIELDS, SENSE_WIDTH, Heads
from .losses import outcomes_of, summarise, total_loss
from .precision import fast_precision

FROZEN_LAYERS = 2
LAYER_DECAY = 0.94
HEAD_RATE = 12
"""How many times faster than the encoder's top layer the heads learn."""
WARM_UP = 0.04
CHECKPOINT_SECONDS = 240

log = logging.getLogger(__name__)


class Recipe(NamedTuple):
    rate: float
    batch_pieces: int
    dropout: float
    teaches_fields: bool


def thinned(words: Tensor, dropout: float) -> Tensor:
    """One mask for all of a sentence's words is as good as one each, and far cheaper."""
    return words * torch.nn.functional.dropout(torch.ones_like(words[:, :1]), dropout)


def rate_at(step: int, steps: int) -> float:
    """Rises over the warm-up, then falls in a straight line to nothing."""
    return min((step + 1) / (WARM_UP * steps), (steps - step) / ((1 - WARM_UP) * steps))


def tune(
    encoder: Encoder, heads: Heads, examples: Sequence[Example], recipe: Recipe, checkpoint: Path, seed: int
) -> None:
    """One pass over the examples. It carries on from `checkpoint` if that is there."""
    encoder.requires_grad_(False)
    fields = torch.nn.Linear(SENSE_WIDTH, FIELDS)
    groups = [{"params": [*heads.parameters(), *fields.parameters()], "lr": recipe.rate * HEAD_RATE}]
    for depth, layer in enumerate(reversed(encoder.layers[FROZEN_LAYERS:])):
        groups.append({"params": list(layer.requires_grad_().parameters()), "lr": recipe.rate * LAYER_DECAY**depth})
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    batches = batches_by_length(examples, recipe.batch_pieces, random.Random(seed))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rate_at(step, len(batches)))
    parts: dict[str, torch.nn.Module | torch.optim.Optimizer | torch.optim.lr_scheduler.LRScheduler]
    parts = {"encoder": encoder, "heads": heads, "fields": fields, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)

    trained = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    recent = []
    saved = time.monotonic()
    for step in range(schedule.last_epoch, len(batches)):
        batch = [examples[index] for index in batches[step]]
        with fast_precision():
            words = thinned(encode(encoder, batch), recipe.dropout)
            outcomes = outcomes_of(heads, words, batch, fields if recipe.teaches_fields else None)
        torch.autograd.backward(total_loss(outcomes) / 100)
        torch.nn.utils.clip_grad_norm_(trained, 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent.append({task: outcome.detached() for task, outcome in outcomes.items()})
        if time.monotonic() - saved > CHECKPOINT_SECONDS:
            save({name: part.state_dict() for name, part in parts.items()}, checkpoint)
            log.info("step %d of %d: %s", step + 1, len(batches), summarise(recent))
            recent, saved = [], time.monotonic()
