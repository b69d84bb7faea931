"""Training is much faster in bfloat16 where the processor has it, and far slower where not."""

import torch


def fast_precision() -> torch.autocast:
    return torch.autocast("cpu", dtype=torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
