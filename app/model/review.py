"""Turn what a player remembers of a game into a game that can be graded."""

from collections.abc import Sequence
from dataclasses import replace

from guessagain.app.model.word_bank import WordBank
from guessagain.app.storage.history import last_used
from guessagain.solver import Game, IllegalError, Lexicon, MalformedError, score
from guessagain.solver.rules.colours import Clue, Colours, is_win
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.lexicon import Standing
from guessagain.solver.words import priors


def clues_for(words: Sequence[str], answer: str) -> list[Clue]:
    """Given the answer, the colours fill themselves in."""
    if answer in words[:-1]:
        raise IllegalError(f"The game ended at {capitals(answer)}, but more words follow it.")
    return [Clue(word, score(word, answer)) for word in words]


def clues_from_grid(words: Sequence[str], grid: Sequence[Colours]) -> list[Clue]:
    if len(words) != len(grid):
        raise MalformedError(f"Give one word for each pasted row: {len(grid)}, not {len(words)}.")
    return list(map(Clue, words, grid))


def game_to_review(bank: WordBank, clues: Sequence[Clue], answer: str | None = None) -> Game:
    """A single-board game. An answer that the list lacks joins it as an obscure word."""
    lexicon = bank.lexicon
    answer = answer or next((word for word, colours in clues if is_win(colours)), None)
    if bank.daily:  # the answer is in the history by now, but it wasn't during the game
        past = [entry for entry in bank.past if entry.word != answer]
        lexicon = priors.for_daily(bank.plain, last_used(past))
    if answer and not lexicon.weight(answer):
        weights = dict(zip(lexicon.words, lexicon.weights.tolist(), strict=True))
        standings = zip(lexicon.words, map(Standing, lexicon.standings.tolist()), strict=True)
        lexicon = Lexicon(weights | {answer: priors.FLOOR}, dict(standings))
    game = replace(bank.options, boards=1).start(lexicon)
    for word, colours in clues:
        game = game.after(word, colours)
    return game
