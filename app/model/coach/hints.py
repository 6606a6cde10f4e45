"""Hints for a game whose answer we don't know. Each tells something that the board doesn't show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from guessagain.app.model.coach import hint_facts
from guessagain.app.model.phrases import percent
from guessagain.app.model.state import HINT_COUNT
from guessagain.resources.translation import all_of, one_of, tr, tr_later
from guessagain.solver import Advice, Board, Game, Mode
from guessagain.solver.coach.facts import trap_around
from guessagain.solver.rules.letters import capitals

_PROBABLY = 0.8
"""From this chance we say "probably", and hints are facts about the likeliest word."""
_WORTH_SAYING = 0.05
_LIKELY_TRAP = 0.4
"""A trap that holds less of the chance is no reason to change plan."""
_TRAPS_TRIED = 10
_MOST_LETTERS = 3


def hints_for(game: Game, advice: Advice | None) -> list[str]:
    """Up to `HINT_COUNT` hints, each giving more away; without `advice`, all but the last.

    There are none once no board is open.
    """
    if not game.open_boards:
        return []
    board = easiest_board(game)
    hints = _near_certain(board) if board.chances[0] >= _PROBABLY else _what_to_test(game, board)
    hints = [on_board(game, board, hint) for hint in hints]
    return [*hints, word_hint(advice)] if advice else hints


def easiest_board(game: Game) -> Board:
    """The board that hints are about. Some board must be open."""
    return min(game.open_boards, key=lambda each: (each.likely, each.remaining))


def on_board(game: Game, board: Board, text: str) -> str:
    if game.boards == 1:
        return text
    return tr("Board {board}: {sentence}", board=game.all_boards.index(board) + 1, sentence=text)


def word_hint(advice: Advice) -> str:
    return tr("Try {word}.", word=capitals(advice.guess))


def _near_certain(board: Board) -> list[str]:
    """One word has all or most of the chance, so the hints are facts about that word."""
    (word,) = board.lexicon.spell(board.ids[:1])
    words = board.lexicon.spell(board.ids)
    return [
        fact.text(sure=all(map(fact.holds, words))) for fact in hint_facts.facts_about(word, board)
    ]


def _what_to_test(game: Game, board: Board) -> list[str]:
    """The way to play the turn, and then what the open places most likely hold."""
    words = board.lexicon.spell(board.ids)
    plans = [*_trap(game, board), *_repeat(board, words), *_letters(game, board, words)]
    return [*plans[: HINT_COUNT - 2], *_places(board, words)][: HINT_COUNT - 1]


def _trap(game: Game, board: Board) -> Iterator[str]:
    traps = (trap_around(board, word) for word in board.lexicon.spell(board.ids[:_TRAPS_TRIED]))
    trap = max(filter(None, traps), key=lambda each: each.chance, default=None)
    if not trap or trap.chance < _LIKELY_TRAP or game.guesses_left <= 1:
        return
    if len(hint_facts.open_places(board)) > 1:  # its pattern would give letters away
        advice = tr_later(
            "There is a trap ahead: {size} likely words differ in one letter only. "
            "Test new letters first."
        )
    elif game.mode is Mode.NORMAL:
        advice = tr_later(
            "This is a trap: {size} likely words fit {pattern}. Test several letters at once."
        )
    else:
        advice = tr_later(
            "{size} likely words fit {pattern}, and this mode allows only one at a time."
        )
    yield tr(advice, size=len(trap.words), pattern=capitals(trap.pattern))


def _repeat(board: Board, words: list[str]) -> Iterator[str]:
    greens = board.known_greens(words[0])
    shown = [*(turn.lit.elements() for turn in board.turns), board.clues.needed.elements()]
    if any(
        hint_facts.has_repeat("".join(each)) for each in [*shown, (words[0][n] for n in greens)]
    ):
        return
    if board.chances[[*map(hint_facts.has_repeat, words)]].sum() > 0.5:
        yield tr("Think of words with a repeated letter: the odds are that the answer has one.")


def _letters(game: Game, board: Board, words: list[str]) -> Iterator[str]:
    """A letter tells most if it is as likely in the answer as not. A last guess has to win."""
    untried, last_guess = set(hint_facts.untried_letters(board)), game.guesses_left == 1
    chances = _chances(board, (untried.intersection(word) for word in words))
    letters = [letter for letter, chance in chances.items() if chance >= _WORTH_SAYING]
    if not last_guess:
        letters.sort(key=lambda letter: round(abs(chances[letter] - 0.5), 9))
    if not letters:
        yield tr("Work with the letters that you have found: the answer probably has no other.")
        return
    first, *others = letters[: 1 + _MOST_LETTERS]
    if chances[first] >= _PROBABLY:
        advice = tr_later("{letter} is worth trying: the answer probably has it.")
    else:
        advice = tr_later(
            "{letter} is worth trying: the chance that the answer has it is {chance}."
        )
    yield tr(advice, letter=capitals(first), chance=percent(chances[first]))
    if others:
        yield tr("Also worth trying: {letters}.", letters=all_of(map(capitals, others)))


def _places(board: Board, words: list[str]) -> Iterator[str]:
    for place in hint_facts.open_places(board):
        chances = _chances(board, (word[place] for word in words))
        letter, chance = next(iter(chances.items()))
        few = [*chances][:_MOST_LETTERS]
        if chance >= _PROBABLY:
            few = [letter]
        if sum(map(chances.__getitem__, few)) >= _PROBABLY:
            few = [each for each in few if chances[each] >= _WORTH_SAYING]
            # Translators: {place} counts from 1. {letters} is "S", or "S, C or B".
            hint = tr_later("Letter {place} is probably {letters}.")
            if len(few) == len(chances):
                hint = tr_later("Letter {place} is {letters}.")
        else:
            few = [letter]
            hint = tr_later("Letter {place} is most often {letters}: its chance is {chance}.")
        yield tr(hint, place=place + 1, letters=one_of(map(capitals, few)), chance=percent(chance))


def _chances(board: Board, traits: Iterable[Iterable[str]]) -> dict[str, float]:
    """The chance of each trait, likeliest first, given the traits of each word that fits."""
    chances: dict[str, float] = defaultdict(float)
    for each, chance in zip(traits, board.chances.tolist(), strict=True):
        for trait in each:
            chances[trait] += chance
    ranked = sorted(chances.items(), key=lambda item: (-round(item[1], 9), item[0]))
    return {trait: round(chance, 12) for trait, chance in ranked}
