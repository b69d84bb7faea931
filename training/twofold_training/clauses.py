"""Cuts labelled sentences into clauses. Few training sentences are short, yet the best known figures and lines of verse are."""

from itertools import pairwise

from .examples import Example, Figure

SHORTEST = 4


def clauses_of(example: Example) -> list[Example]:
    """The parts of a sentence between its punctuation. No cut parts a figure's pivots, or parts them from their topic."""
    starts, ends, figures = example["starts"], example["ends"], example.get("figures", [])
    reaches = [[*figure["pivots"], *([figure["topic"]] if figure["topic"] >= 0 else [])] for figure in figures]
    cuts = [0]
    for word in range(SHORTEST, len(starts) - SHORTEST + 1):
        inside = any(min(reach) < word <= max(reach) for reach in reaches)
        if ends[word - 1] < starts[word] and not inside and word - cuts[-1] >= SHORTEST and not hyphenated(example, word):
            cuts.append(word)
    return [clause(example, first, end) for first, end in pairwise([*cuts, len(starts)])]


HYPHEN = 12
FULL_STOP = 4


def hyphenated(example: Example, word: int) -> bool:
    return example["ids"][example["ends"][word - 1]] == HYPHEN


def clause(example: Example, first: int, end: int) -> Example:
    ids, starts, ends = example["ids"], example["starts"][first:end], example["ends"][first:end]
    figures: list[Figure] = [
        {**figure, "pivots": [word - first for word in figure["pivots"]], "topic": max(-1, figure["topic"] - first)}
        for figure in example.get("figures", [])
        if first <= figure["pivots"][0] < end
    ]
    result: Example = {
        "ids": [ids[0], *ids[starts[0] : ends[-1]], FULL_STOP, ids[-1]],
        "starts": [start - starts[0] + 1 for start in starts],
        "ends": [piece - starts[0] + 1 for piece in ends],
        "figures": figures,
    }
    for side in ("pictured", "meant"):
        own = [choice for choice in example.get(side, []) if first <= choice["word"] < end]
        result[side] = [{**choice, "word": choice["word"] - first} for choice in own]
    return result
