"""The ways out of a dead end, for the window, `solve` and `suggest` alike."""

from dataclasses import dataclass
from typing import NamedTuple

from guessagain.resources.translation import tr
from guessagain.solver import Board, Game, Lexicon, repairs
from guessagain.solver.coach.repair import Repair
from guessagain.solver.rules.clashes import contradictions
from guessagain.solver.rules.lexicon import Suitability


class SpareWords(NamedTuple):
    """The words outside the list that may yet be the answer, besides the shipped ones."""

    removed: frozenset[str]
    answers: frozenset[str] | None
    """The only possible answers, if the player named them."""


@dataclass(frozen=True)
class Trouble:
    """What may be wrong on one board."""

    board: int
    stuck: bool
    """No word fits. Otherwise some do, but only very unlikely ones."""
    contradictions: list[str]
    repairs: list[Repair]
    missing_words: list[str]
    """Words that would fit, were they in the list."""

    def summary(self, game: Game) -> str:
        if game.boards == 1:
            stuck, unusual = tr("No word fits."), tr("Only unusual words fit.")
        else:
            stuck = tr("No word fits on board {board}.", board=self.board + 1)
            unusual = tr("Only unusual words fit on board {board}.", board=self.board + 1)
        return " ".join([stuck, *self.contradictions[:2]]) if self.stuck else unusual


def diagnose(game: Game, spare_words: SpareWords) -> list[Trouble]:
    """What may be wrong on each board. The boards on which no word fits come first."""
    troubles = []
    for number, board in enumerate(game.all_boards):
        fixes = repairs(board)
        if board.stuck:
            clashes, missing = contradictions(board), _missing_words(board, spare_words)
            troubles.append(Trouble(number, True, clashes, fixes, missing))
        elif fixes:
            troubles.append(Trouble(number, False, [], fixes, []))
    return sorted(troubles, key=lambda trouble: not trouble.stuck)


def _missing_words(board: Board, spare_words: SpareWords) -> list[str]:
    """Removed or shipped words that fit `board` but are not in play, likeliest first."""
    lexicon = board.lexicon
    weights: dict[str, float] = {}
    offensive: dict[str, Suitability] = {}
    if lexicon.language:
        shipped = lexicon.language.words_spelt_like(lexicon.words, lexicon.length)
        weights |= {w: weight for w, weight in shipped.weights.items() if w not in shipped.doubtful}
        offensive = dict.fromkeys(shipped.slurs, Suitability.OFFENSIVE)
    weights |= {word: 1 + weights.get(word, 0) for word in spare_words.removed}
    spare = {
        word: weight
        for word, weight in weights.items()
        if word not in lexicon and (spare_words.answers is None or word in spare_words.answers)
    }
    fitting = Board.start(Lexicon(spare, offensive, length=lexicon.length), board.clues)
    for turn in board.turns:
        fitting = fitting.after(*turn)
    return [word for word, _ in fitting.candidates(polite=True)]
