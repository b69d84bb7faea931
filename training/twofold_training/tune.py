"""Tunes the encoder and its heads together, on all the tasks at once."""

import logging
import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from .encoder import Encoder
from .examples import PAD, Example, batches_by_length, padded
from .files import save
from .heads import Heads
from .losses import outcomes_of, summarise, total_loss
from .precision import fast_precision

BATCH_PIECES = 1024
FROZEN_LAYERS = 2
ENCODER_RATE = 5e-5
LAYER_DECAY = 0.94
HEAD_RATE = 6e-4
WARM_UP = 0.04
CHECKPOINT_SECONDS = 240

log = logging.getLogger(__name__)


def encode(encoder: Encoder, examples: Sequence[Example]) -> Tensor:
    ids = padded([example["ids"] for example in examples], PAD)
    starts = padded([example["starts"] for example in examples], 0)
    ends = padded([example["ends"] for example in examples], 0)
    return torch.as_tensor(encoder(ids, starts, ends)).float()


def rate_at(step: int, steps: int) -> float:
    """Rises over the warm-up, then falls in a straight line to nothing."""
    return min((step + 1) / (WARM_UP * steps), (steps - step) / ((1 - WARM_UP) * steps))


def tune(encoder: Encoder, heads: Heads, examples: Sequence[Example], checkpoint: Path, seed: int) -> None:
    """One pass over the examples. It carries on from `checkpoint` if that is there."""
    encoder.requires_grad_(False)
    groups = [{"params": list(heads.parameters()), "lr": HEAD_RATE}]
    for depth, layer in enumerate(reversed(encoder.layers[FROZEN_LAYERS:])):
        groups.append({"params": list(layer.requires_grad_().parameters()), "lr": ENCODER_RATE * LAYER_DECAY**depth})
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    batches = batches_by_length(examples, BATCH_PIECES, random.Random(seed))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rate_at(step, len(batches)))
    parts: dict[str, torch.nn.Module | torch.optim.Optimizer | torch.optim.lr_scheduler.LRScheduler]
    parts = {"encoder": encoder, "heads": heads, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)

    trained = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    recent = []
    saved = time.monotonic()
    for step in range(schedule.last_epoch, len(batches)):
        batch = [examples[index] for index in batches[step]]
        with fast_precision():
            outcomes = outcomes_of(heads, encode(encoder, batch), batch)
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
