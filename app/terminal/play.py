"""`guessagain play`: Wordle in the terminal."""

from argparse import ArgumentParser, Namespace

from guessagain.app.engine.adviser import Adviser
from guessagain.app.model import phrases
from guessagain.app.model.coach.hints import hints_for
from guessagain.app.model.coach.practice import Practice, past_puzzle
from guessagain.app.options import Puzzle, options_from
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.app.terminal.output import (
    emit,
    open_words,
    prompt_lines,
    say,
    show_row,
    show_tiles,
    warn,
)
from guessagain.solver import Game, GuessAgainError, MalformedError
from guessagain.solver.rules.share import share_text


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    secret = parser.add_mutually_exclusive_group().add_argument
    secret("--answer", metavar="WORD", help="the secret; with commas, one for each board")
    secret("--puzzle", type=int, metavar="NUMBER", help="a past daily puzzle in the history")
    secret("--absurdle", action="store_true", help="an opponent that dodges every guess")
    add("--auto", action="store_true", help="let the solver play")


def run(args: Namespace) -> int:
    if args.json and not args.auto:
        raise MalformedError("play takes --json only with --auto.")
    args.game = Puzzle.ANY
    setup = open_words(options_from(args), report=not args.json)
    statistics = None if args.auto else StatisticsFile(warn)
    answers = [] if args.answer is None else args.answer.split(",")
    past = None if args.puzzle is None else past_puzzle(setup.history.entries(), args.puzzle)
    practice = Practice(setup, statistics, answers, absurdle=args.absurdle, past=past)
    if args.auto:
        _let_solver_play(practice, setup.adviser(), quiet=args.json)
    else:
        _let_person_play(practice, setup.adviser())
    game = practice.game
    if args.json:
        emit(
            {
                "answers": [board.turns[-1].word for board in game.all_boards],
                "guesses": [row.word for row in game.rows],
                "rows": [str(row) for row in game.rows],
                "won": practice.absurdle or not game.lost,
            }
        )
        return 0
    say(practice.result())
    if statistics and practice.over:
        print(f"\n{share_text(game, limited=not practice.absurdle)}")
    return 0


def _let_solver_play(practice: Practice, adviser: Adviser, *, quiet: bool) -> None:
    while advice := adviser(practice.game):
        practice.guess(advice.guess)
        if not quiet:
            show_row(len(practice.game.rows), practice.game.rows[-1])


def _let_person_play(practice: Practice, adviser: Adviser) -> None:
    game = practice.game
    tries = "" if practice.absurdle else f" in {game.limit} tries"
    words = "the word" if game.boards == 1 else f"{game.boards} words"
    say(f'Guess {words} of {game.lexicon.length} letters{tries}. Type "?" for a hint.')
    hints: list[str] = []
    for line in prompt_lines():
        if line.lower() in ("quit", "hint") and line.lower() in game.lexicon:
            pass  # in a four-letter game these are guesses
        elif line.lower() == "quit":
            return
        elif line.lower() in ("?", "hint"):
            advice = None if hints else adviser(practice.game)
            hints = hints_for(practice.game, advice) if advice else hints
            say(hints.pop(0))
            continue
        try:
            practice.guess(line)
        except GuessAgainError as error:
            say(str(error))
            continue
        hints = []
        show_row(len(practice.game.rows), practice.game.rows[-1])
        if practice.over:
            return
        _show_letters(practice.game)


def _show_letters(game: Game) -> None:
    known = game.board().letter_colours()
    used = "".join(sorted({letter for row in game.rows for letter in row.word}))
    if game.boards == 1:
        show_tiles([(used, "".join(map(known.__getitem__, used)))], "    Letters used: ")
    else:
        say(f"    Letters used: {phrases.listed(used)}")
