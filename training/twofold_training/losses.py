"""Scores the heads against a batch's labels."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import Choices, Example, Figure, choices_of, padded
from .heads import GRADES, SENSE_WIDTH, FigureHead, FigureOutputs, Heads, PairHead

# A word's live figure is what the product is for. The rest are weighted to share the encoder with it.
TASK_WEIGHTS = {
    "live": 1.0,
    "metaphor": 1.0,
    "ordinary": 0.45,
    "pictured": 1.0,
    "meant": 1.0,
    "pairs": 0.5,
    "kind": 0.5,
    "grade": 0.2,
    "source": 0.4,
    "target": 0.3,
    "topic": 0.4,
    "sense field": 0.3,
}
GRADE_WEIGHTS = torch.tensor([1.0, 0.4, 0.2])


class Outcome(NamedTuple):
    """A task's summed loss, and what it gave for each label: a probability, or 1 if right and 0 if wrong."""

    loss: Tensor
    given: Tensor
    labels: Tensor | None = None

    def detached(self) -> Outcome:
        return Outcome(self.loss.detach(), self.given.detach(), self.labels)


def total_loss(outcomes: dict[str, Outcome]) -> Tensor:
    return torch.stack([TASK_WEIGHTS[task] * outcome.loss for task, outcome in outcomes.items()]).sum()


def outcomes_of(
    heads: Heads, words: Tensor, examples: Sequence[Example], fields: nn.Module | None = None
) -> dict[str, Outcome]:
    """`words` holds the vectors of the examples' words, padded to one width. `fields` tells a sense's field."""
    width = words.shape[1]
    outputs = heads.words(words)
    outcomes: dict[str, Outcome] = {}

    def per_word(rows: list[list[int]]) -> Tensor:
        return padded([row + [-1] * (width - len(row)) for row in rows], -1)

    metaphor = per_word([example.get("metaphor", []) for example in examples])
    outcomes["metaphor"] = binary(outputs.metaphor[metaphor >= 0], metaphor[metaphor >= 0])

    grades = per_word([word_grades(example) for example in examples])
    live, reached = outputs.live[grades >= 0], grades[grades >= 0, None] > torch.arange(GRADES)
    live_loss = functional.binary_cross_entropy_with_logits(live, reached.float(), GRADE_WEIGHTS, reduction="sum")
    outcomes["live"] = Outcome(live_loss, live[:, 0].sigmoid(), reached[:, 0])

    ordinary = choices_of([example.get("ordinary", []) for example in examples], width)
    pictured = choices_of([example.get("pictured", []) for example in examples], width)
    meant = choices_of([example.get("meant", []) for example in examples], width)
    all_rows = [ordinary.rows, pictured.rows, meant.rows]
    vectors = heads.senses(torch.cat(all_rows)).split([len(rows) for rows in all_rows])
    outcomes["ordinary"], _ = choose(outputs.ordinary, vectors[0], ordinary)
    outcomes["pictured"], chances = choose(outputs.pictured, vectors[1], pictured)
    outcomes["meant"], _ = choose(outputs.meant, vectors[2], meant)

    figures = figures_in(examples)
    if figures:
        senses = pictured.expected(torch.zeros(len(examples), width, SENSE_WIDTH), chances.detach(), vectors[1])
        outcomes |= describe(heads.figures, words, senses, examples)
        outcomes |= pair(heads.pairs, words, senses, examples)
        if fields:
            sources = {row * width + word: figure["source"] for row, figure in figures for word in figure["pivots"]}
            labels = torch.tensor([sources[word] for word in pictured.words.tolist()], dtype=torch.long)
            outcomes["sense field"] = in_field(fields(vectors[1]).float(), chances, pictured, labels)
    return outcomes


def word_grades(example: Example) -> list[int]:
    if "figures" not in example:
        return []
    grades = [0] * len(example["starts"])
    for figure in example["figures"]:
        for word in figure["pivots"]:
            grades[word] = max(grades[word], figure["grade"])
    return grades


def binary(logits: Tensor, labels: Tensor, weights: Tensor | None = None) -> Outcome:
    loss = functional.binary_cross_entropy_with_logits(logits, labels.float(), weights, reduction="sum")
    return Outcome(loss, logits.sigmoid(), labels.bool())


def classify(logits: Tensor, labels: Tensor) -> Outcome:
    return Outcome(functional.cross_entropy(logits, labels, reduction="sum"), (logits.argmax(-1) == labels).float())


def choose(queries: Tensor, vectors: Tensor, choices: Choices) -> tuple[Outcome, Tensor]:
    """The outcome of the labelled choices, where any right option will do, and every option's chance."""
    chances = choices.chances(choices.fits(queries, vectors))
    labelled = choices.per_choice(choices.right.float(), "amax") > 0
    loss = -(choices.per_choice(chances * choices.right, "sum")[labelled] + 1e-9).log().sum()
    best_is_right = choices.per_choice(chances * choices.right, "amax") == choices.per_choice(chances, "amax")
    return Outcome(loss, best_is_right[labelled].float()), chances


def in_field(fields: Tensor, chances: Tensor, pivots: Choices, sources: Tensor) -> Outcome:
    """Few pivots have labelled senses, but all have a source field, and a pictured sense should belong to it."""
    belongs = fields.softmax(-1).gather(1, sources[pivots.owner, None])[:, 0]
    expected = torch.zeros(len(sources)).index_add(0, pivots.owner, chances * belongs)
    return Outcome(-(expected + 1e-9).log().sum(), expected)


def figures_in(examples: Sequence[Example]) -> list[tuple[int, Figure]]:
    return [(row, figure) for row, example in enumerate(examples) for figure in example.get("figures", [])]


def describe(head: FigureHead, words: Tensor, senses: Tensor, examples: Sequence[Example]) -> dict[str, Outcome]:
    figures = figures_in(examples)
    rows = torch.tensor([row for row, _ in figures])
    pivots = padded([figure["pivots"] for _, figure in figures], -1)
    present = torch.arange(words.shape[1]) < torch.tensor([[len(example["starts"])] for example in examples])
    outputs: FigureOutputs = head(words[rows], senses[rows], pivots, present[rows])
    topics = [
        figure["topic"] if figure["topic"] not in (-1, *figure["pivots"]) else words.shape[1] for _, figure in figures
    ]
    return {
        "kind": classify(outputs.kind, torch.tensor([figure["kind"] for _, figure in figures])),
        "grade": classify(outputs.grade, torch.tensor([figure["grade"] - 1 for _, figure in figures])),
        "source": classify(outputs.source, torch.tensor([figure["source"] for _, figure in figures])),
        "target": classify(outputs.target, torch.tensor([figure["target"] for _, figure in figures])),
        "topic": classify(outputs.topic, torch.tensor(topics)),
    }


def pair(head: PairHead, words: Tensor, senses: Tensor, examples: Sequence[Example]) -> dict[str, Outcome]:
    places: list[int] = []
    pairs: list[tuple[int, int, bool]] = []
    weights: list[float] = []
    for row, example in enumerate(examples):
        owners = {word: index for index, figure in enumerate(example.get("figures", [])) for word in figure["pivots"]}
        for (first, a), (second, b) in combinations(enumerate(sorted(owners), len(places)), 2):
            pairs.append((first, second, owners[a] == owners[b]))
            weights.append(2 / len(owners))
        places += [row * words.shape[1] + word for word in sorted(owners)]
    if not pairs:
        return {}
    at = torch.tensor(places)
    firsts, seconds, together = torch.tensor(pairs).T
    logits = head(words.flatten(0, 1)[at], senses.flatten(0, 1)[at], at, firsts, seconds)
    return {"pairs": binary(logits, together, torch.tensor(weights))}


def summarise(batches: Sequence[dict[str, Outcome]]) -> dict[str, float]:
    """Accuracy for each task that picks one of many, and F1 at the best cut for each that says yes or no."""
    summary = {}
    for task in TASK_WEIGHTS:
        outcomes = [batch[task] for batch in batches if task in batch and len(batch[task].given)]
        if not outcomes:
            continue
        given = torch.cat([outcome.given for outcome in outcomes])
        labels = [outcome.labels for outcome in outcomes if outcome.labels is not None]
        if labels:
            hits = torch.cat(labels)[given.argsort(descending=True)].cumsum(0)
            figure = (2 * hits / (torch.arange(1, len(hits) + 1) + hits[-1])).max()
        else:
            figure = given.mean()
        summary[task] = round(figure.item(), 4)
    return summary
