"""Games for the journal, made without playing them."""

from dataclasses import replace
from datetime import date

from guessagain.app.options import Options
from guessagain.app.storage.journal import Entry
from guessagain.solver import score
from guessagain.solver.rules.game import Row

DAY = date(2026, 3, 10)
LOSS = "crane batch catch hatch latch watch"


def game(id, words="crane moist", day=DAY, answer=None, daily=False, **more):
    words = words.split()
    rows = tuple(Row(word, (score(word, answer or words[-1]),)) for word in words)
    return replace(Entry(id, day, rows, Options(), daily), graded="grades" in more, **more)
