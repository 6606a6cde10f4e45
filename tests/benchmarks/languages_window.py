"""Win a few games in the window, and print its peak memory: one process of `languages.py`."""

import random
import sys

from windows import driver, finish, megabytes

from guessagain.solver import lexicon_for, score

if __name__ == "__main__":
    code = sys.argv[-1]
    sys.argv.insert(1, "play")  # `driver` takes the window's options from after the task's name
    _, ui = driver()
    for answer in random.Random(1).sample(lexicon_for(code).common(), 8):
        row = 1
        while (word := ui.word(row)) != answer:
            ui.paint(row, score(word, answer))
            ui.click("guess-again")
            row += 1
        ui.click("new-game")
    finish(megabytes=megabytes())
