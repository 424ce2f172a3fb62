"""Plays and saves until it is killed, printing the number of each finished action."""

import random
import sys

from tests.files.examples import act
from warboard.document import Document

if __name__ == "__main__":
    document, chance = Document.open(sys.argv[1]), random.Random(int(sys.argv[2]))
    for number in range(1, 5000):
        act(document.game, chance)
        print(number, flush=True)
        if sys.argv[3] == "saving":
            document.save()
