"""Turn what a player remembers of a game into a game that can be graded."""

from collections.abc import Sequence
from dataclasses import replace

from guessagain.app.storage.history import last_used
from guessagain.app.wordbook import Wordbook
from guessagain.solver import Game, IllegalError, Lexicon, MalformedError, priors, score
from guessagain.solver.colours import Clue, Colours, is_win
from guessagain.solver.letters import capitals
from guessagain.solver.lexicon import Standing


def clues_for(words: Sequence[str], answer: str) -> list[Clue]:
    """Given the answer, the colours fill themselves in."""
    if answer in words[:-1]:
        raise IllegalError(f"The game ended at {capitals(answer)}, but more words follow it.")
    return [Clue(word, score(word, answer)) for word in words]


def clues_from_grid(words: Sequence[str], grid: Sequence[Colours]) -> list[Clue]:
    if len(words) != len(grid):
        raise MalformedError(f"Give one word for each pasted row: {len(grid)}, not {len(words)}.")
    return list(map(Clue, words, grid))


def game_to_review(book: Wordbook, clues: Sequence[Clue], answer: str | None = None) -> Game:
    """A single-board game. An answer that the list lacks joins it as an obscure word."""
    lexicon = book.lexicon
    answer = answer or next((word for word, colours in clues if is_win(colours)), None)
    if book.daily:  # the answer is in the history by now, but it wasn't during the game
        past = [entry for entry in book.past if entry.word != answer]
        lexicon = priors.for_daily(book.plain, last_used(past))
    if answer and not lexicon.weight(answer):
        weights = dict(zip(lexicon.words, lexicon.weights.tolist(), strict=True))
        standings = zip(lexicon.words, map(Standing, lexicon.standings.tolist()), strict=True)
        lexicon = Lexicon(weights | {answer: priors.FLOOR}, dict(standings))
    game = replace(book.options, boards=1).start(lexicon)
    for word, colours in clues:
        game = game.after(word, colours)
    return game
