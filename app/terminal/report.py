"""How a game stands, in words, for `solve` and `suggest`."""

from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.model import phrases
from guessagain.app.terminal.output import counted, say
from guessagain.solver import Advice, Board, Game
from guessagain.solver.coach.repair import Repair
from guessagain.solver.rules.letters import capitals

_FIXES_SHOWN = 3
_WORDS_SHOWN = 5
_WORDS_SHOWN_FOR_CLUES = 30
"""Whoever gives clues has come for the words that fit, as much as for a guess."""


def fixes(troubles: list[Trouble]) -> list[tuple[int, Repair]]:
    """The repairs on offer, each with its board, in the order in which they are numbered."""
    return [(each.board, fix) for each in troubles for fix in each.repairs[:_FIXES_SHOWN]]


def show(game: Game, advice: Advice | None, troubles: list[Trouble]) -> None:
    if result := phrases.result(game):
        say(result)
    if any(turn.hidden for board in game.open_boards for turn in board.turns):
        say(f"Board {game.boards_in_view} is in view now: give its colours in place of each ?.")
    for trouble in troubles:
        say(trouble.summary(game))
        if missing := trouble.missing_words[:_WORDS_SHOWN]:
            say(f"  Not in your list, but would fit: {phrases.listed(missing)}")
    for number, (board, fix) in enumerate(fixes(troubles), 1):
        rows = " ".join(f"{change.word}:{change.colours}" for change in fix.changes)
        question = f"Board {board + 1}. " * (game.boards > 1) + phrases.question(fix)
        say(f"  {number}. {question} ({rows} leaves {phrases.listed(fix.words[:3])})")
    if advice:
        say(f"Try {capitals(advice.guess)} ({phrases.count_left(game)})")
        if game.clues:
            show_words(game, _WORDS_SHOWN_FOR_CLUES)
        elif game.rows or game.boards > 1:
            show_words(game, _WORDS_SHOWN)
        if not game.lost and (risk := phrases.risk(advice.loss_chance)):
            say(risk)


def show_words(game: Game, most: int | None = None) -> None:
    for number, board in enumerate(game.all_boards[: game.boards_in_view], 1):
        if not board.solved:
            left = counted(board.remaining, "word")
            heading = f"Board {number}, {left} left" if game.boards > 1 else "Likeliest"
            say(f"  {heading}: {_likeliest(board, most) or 'none'}")


def _likeliest(board: Board, most: int | None) -> str:
    candidates = board.candidates(most, polite=True)
    return ", ".join(f"{word} {phrases.percent(chance)}" for word, chance in candidates)
