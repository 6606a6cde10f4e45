"""Hints for a game whose answer we don't know. Each tells something that the board doesn't show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from guessagain.app.model.coach import hint_facts
from guessagain.app.model.phrases import counted, joined, percent
from guessagain.app.model.state import HINT_COUNT
from guessagain.solver import Advice, Board, Game, Mode
from guessagain.solver.coach.facts import trap_around
from guessagain.solver.rules.letters import capitals

_PROBABLY = 0.8
_WORTH_SAYING = 0.05
_LIKELY_TRAP = 0.4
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


def on_board(game: Game, board: Board, hint: str) -> str:
    return f"Board {game.all_boards.index(board) + 1}: {hint}" if game.boards > 1 else hint


def word_hint(advice: Advice) -> str:
    return f"Try {capitals(advice.guess)}."


def _near_certain(board: Board) -> list[str]:
    """One word has all or most of the chance, so the hints are facts about that word."""
    (word,) = board.lexicon.spell(board.ids[:1])
    words = board.lexicon.spell(board.ids)
    return [
        f"The answer {'' if all(map(fact.holds, words)) else 'probably '}{fact.text}."
        for fact in hint_facts.facts_about(word, board)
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
    words = counted(len(trap.words), "likely word")
    if len(hint_facts.open_places(board)) > 1:  # its pattern would give letters away
        yield f"There is a trap ahead: {words} differ in one letter only. Test new letters first."
    elif game.mode is Mode.NORMAL:
        yield f"This is a trap: {words} fit {capitals(trap.pattern)}. Test several letters at once."
    else:
        yield f"{words} fit {capitals(trap.pattern)}, and this mode allows only one at a time."


def _repeat(board: Board, words: list[str]) -> Iterator[str]:
    greens = board.known_greens(words[0])
    shown = [*(turn.lit.elements() for turn in board.turns), board.clues.needed.elements()]
    if any(
        hint_facts.has_repeat("".join(each)) for each in [*shown, (words[0][n] for n in greens)]
    ):
        return
    chance = _chances(board, (["yes"] * hint_facts.has_repeat(word) for word in words)).get(
        "yes", 0
    )
    if chance > 0.5:
        yield "Think of words with a repeated letter: the odds are that the answer has one."


def _letters(game: Game, board: Board, words: list[str]) -> Iterator[str]:
    """A letter tells most if it is as likely in the answer as not. A last guess has to win."""
    untried, last_guess = set(hint_facts.untried_letters(board)), game.guesses_left == 1
    chances = _chances(board, (untried.intersection(word) for word in words))
    letters = [letter for letter, chance in chances.items() if chance >= _WORTH_SAYING]
    if not last_guess:
        letters.sort(key=lambda letter: round(abs(chances[letter] - 0.5), 9))
    if not letters:
        yield "Work with the letters that you have found: the answer probably has no other."
        return
    first, *others = letters[: 1 + _MOST_LETTERS]
    odds = f"the chance that the answer has it is {percent(chances[first])}"
    reason = "the answer probably has it" if chances[first] >= _PROBABLY else odds
    yield f"{capitals(first)} is worth trying: {reason}."
    if others:
        yield f"Also worth trying: {joined(others)}."


def _places(board: Board, words: list[str]) -> Iterator[str]:
    for place in hint_facts.open_places(board):
        name = hint_facts.place_name(place, board.lexicon.length)
        chances = _chances(board, (word[place] for word in words))
        letter, chance = next(iter(chances.items()))
        few = [*chances][:_MOST_LETTERS]
        if chance >= _PROBABLY:
            few = [letter]
        if sum(map(chances.__getitem__, few)) >= _PROBABLY:
            few = [each for each in few if chances[each] >= _WORTH_SAYING]
            hedge = "" if len(few) == len(chances) else "probably "
            yield f"The {name} is {hedge}{joined(few, 'or')}."
        else:
            yield f"The likeliest {name} is {capitals(letter)}: its chance is {percent(chance)}."


def _chances(board: Board, traits: Iterable[Iterable[str]]) -> dict[str, float]:
    """The chance of each trait, likeliest first, given the traits of each word that fits."""
    chances: dict[str, float] = defaultdict(float)
    for each, chance in zip(traits, board.chances.tolist(), strict=True):
        for trait in each:
            chances[trait] += chance
    ranked = sorted(chances.items(), key=lambda item: (-round(item[1], 9), item[0]))
    return {trait: round(chance, 12) for trait, chance in ranked}
