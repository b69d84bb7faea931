"""Writes that a kill cannot leave half done."""

from pathlib import Path

import torch


def save(value: object, path: Path) -> None:
    partial = path.with_suffix(".part")
    torch.save(value, partial)
    partial.replace(path)
