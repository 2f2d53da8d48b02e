"""The shapes that a player has taught the Newton, by correcting it."""

from ..saves.notes import InkFiles, Sample

SHAPES_PER_CHARACTER = 3


class Hand:
    def __init__(self, folder: InkFiles) -> None:
        self._folder, self.samples = folder, folder.load_hand()

    def learn(self, sample: Sample) -> None:
        """Keep a shape, in place of an earlier reading of the same ink, or else of that character's oldest."""
        character, ink = sample
        kept = [(each, its_ink) for each, its_ink in self.samples if its_ink != ink]
        alike = [(each, its_ink) for each, its_ink in kept if each == character]
        self.samples = [each for each in kept if each not in alike[: 1 - SHAPES_PER_CHARACTER]] + [sample]
        self._folder.save_hand(self.samples)

    def forget(self) -> None:
        self.samples = []
        self._folder.save_hand(self.samples)
