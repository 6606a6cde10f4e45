"""`guessagain suggest`: one suggestion for the rows so far."""

from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import CLUES, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.terminal import report
from guessagain.app.terminal.output import emit, say, start_game
from guessagain.app.terminal.progress import advice_with_progress, ctrl_c_as_stop
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver import Advice, Board, Game, alternatives
from guessagain.solver.coach.repair import Change
from guessagain.solver.rules.letters import capitals

_NOTHING_FITS = 1


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="word:colours, such as house:goeeg")
    add_picture_option(parser)
    add_options(parser, WORDS, RULES, CLUES, SOLVER, JSON)


def run(args: Namespace) -> int:
    setup, rows = words_and_rows(args, report=not args.json)
    played = [*map(setup.options.row, rows)]
    game = start_game(args, setup, [row.word for row in played])
    for row in played:
        game = game.after(*row)
    troubles = setup.diagnose(game)
    stuck = any(trouble.stuck for trouble in troubles)
    with ctrl_c_as_stop(setup.options.effort) as stop:
        advice = None if stuck else advice_with_progress(setup, game, stop)
    others = alternatives(game, advice) if advice else []
    if args.json:
        emit(
            {
                **_figures(game, advice),
                "alternatives": [
                    {"word": word, "expected_guesses": guesses, "loss_chance": risk}
                    for word, guesses, risk in others
                ],
                **_boards(game, troubles),
                "language": game.lexicon.language and game.lexicon.language.code,
                "unlisted": [word for word, _ in game.rows if word not in game.lexicon],
            }
        )
    else:
        report.show(game, advice, troubles)
        if advice:
            proof = " Proven best." if advice.proven else ""
            say(f"Expected guesses from here: {advice.expected_guesses:.2f}.{proof}")
        if others:
            costs = (f"{capitals(word)} {guesses:.2f}" for word, guesses, _ in others)
            say(f"Also good: {', '.join(costs)}")
    return _NOTHING_FITS if stuck else 0


def _figures(game: Game, advice: Advice | None) -> dict[str, object]:
    return {
        "guess": advice and advice.guess,
        "expected_guesses": advice.expected_guesses if advice else 0.0 if game.won else None,
        "loss_chance": advice.loss_chance if advice else float(game.lost or not game.won),
        "proven": bool(advice and advice.proven),
        "solved": game.won,
    }


def _boards(game: Game, troubles: list[Trouble]) -> dict[str, object]:
    by_board = {trouble.board: trouble for trouble in troubles}
    boards = [_board(board, by_board.get(n)) for n, board in enumerate(game.all_boards)]
    return boards[0] if game.boards == 1 else {"boards": boards}


def _board(board: Board, trouble: Trouble | None) -> dict[str, object]:
    def change(each: Change) -> dict[str, object]:
        return {"row": each.row + 1, "word": each.word, "colours": each.colours}

    return {
        "solved": board.solved,
        "remaining": board.remaining,
        "candidates": [candidate._asdict() for candidate in board.candidates()],
        "repairs": [
            {**change(fix.changes[0]), "also": [*map(change, fix.changes[1:])], "leaves": fix.words}
            for fix in (trouble.repairs if trouble else [])
        ],
        "contradictions": trouble.contradictions if trouble else [],
        "missing_words": trouble.missing_words if trouble else [],
    }
