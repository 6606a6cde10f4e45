"""`guessagain play`: Wordle in the terminal."""

import random
from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import FIRST_LETTER, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.adviser import Adviser
from guessagain.app.flags import check_has_past_answers, flags_from, options_from
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.practice import Practice, no_grade, what_fits
from guessagain.app.model.coach.practice_puzzles import (
    UnknownPuzzleError,
    fetch_puzzle,
    past_puzzle,
)
from guessagain.app.storage.history import HistoryFile, Past
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.app.terminal.output import (
    emit,
    open_words,
    prompt_lines,
    say,
    show_row,
    warn,
)
from guessagain.solver import Game, GuessAgainError, IllegalError, MalformedError
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.share import share_text

_LETTER_GROUPS = {
    GREEN: "Placed",
    ORANGE: "Not yet placed",
    GREY: "Not in the word",
    None: "Untried",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    secret = parser.add_mutually_exclusive_group().add_argument
    secret("--answer", metavar="WORD", help="the secret; with commas, one for each board")
    secret("--puzzle", type=int, metavar="NUMBER", help="a past daily puzzle, by its number")
    secret("--absurdle", action="store_true", help="an opponent that dodges every guess")
    add("--fetch", action="store_true", help="ask nytimes.com for that puzzle if it is not known")
    add("--words-left", action="store_true", help="show the words left after each guess")
    add("--grade", action="store_true", help="grade each guess as it is played")
    add("--auto", action="store_true", help="let the solver play")
    add_options(parser, WORDS, RULES, FIRST_LETTER, SOLVER, JSON)


def run(args: Namespace) -> int:
    if args.json and not args.auto:
        raise MalformedError("play takes --json only with --auto.")
    if args.fetch and args.puzzle is None:
        raise MalformedError("--fetch is for --puzzle.")
    if args.puzzle is not None:
        check_has_past_answers(args)
    options = options_from(args)
    options = options.without_past_answers() if args.puzzle is None else options
    if not flags_from(args).keys() & {"length", "words", "answers"}:  # a list may have one length
        options = options.changed(length=random.Random(args.seed).choice(options.rules.lengths))
    setup = open_words(options, report=not args.json)
    statistics = None if args.auto else StatisticsFile(warn)
    answers = [] if args.answer is None else args.answer.split(",")
    practice = Practice(
        setup,
        statistics,
        answers,
        absurdle=args.absurdle,
        past=None if args.puzzle is None else _puzzle(setup.history, args.puzzle, fetch=args.fetch),
        first_letter=args.first_letter,
    )
    if args.grade and not practice.gradable:
        raise IllegalError("--grade needs a single board, and no Absurdle.")
    if args.auto:
        _let_solver_play(practice, setup.adviser(), args)
    else:
        _let_person_play(practice, setup.adviser(), args)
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
    if statistics and practice.over and not practice.given_up:
        print(f"\n{share_text(game, limited=not practice.absurdle)}")
    return 0


def _puzzle(history: HistoryFile, number: int, *, fetch: bool) -> Past:
    try:
        return (fetch_puzzle if fetch else past_puzzle)(history, number)
    except UnknownPuzzleError as error:
        raise IllegalError(f"{error} Add --fetch to ask nytimes.com for that one day.") from None


def _let_solver_play(practice: Practice, adviser: Adviser, args: Namespace) -> None:
    while advice := adviser(before := practice.game):
        practice.guess(advice.guess)
        if not args.json:
            _show_turn(practice, before, args)


def _let_person_play(practice: Practice, adviser: Adviser, args: Namespace) -> None:
    game = practice.game
    tries = "" if practice.absurdle else f" in {game.limit} tries"
    words = "the word" if game.boards == 1 else f"{game.boards} words"
    say(
        f'Guess {words} of {game.lexicon.length} letters{tries}. Type "?" for a hint, or "give up".'
    )
    if letter := game.clues.first_letter:
        say(f"The answer and every guess begin with {capitals(letter)}.")
    if game.sequence:
        say("Only the first unsolved board shows its colours.")
    for line in prompt_lines():
        before = practice.game
        # In a game of four or six letters, a command may be a word.
        command = "" if line.lower() in game.lexicon else " ".join(line.lower().split())
        if command == "quit":
            return
        if command in ("give up", "give-up", "giveup"):
            practice.give_up()
        elif command in ("?", "hint"):
            if hint := practice.next_hint():
                say(hint)
            elif advice := adviser(before):
                say(practice.give_word(advice))
        else:
            try:
                practice.guess(line)
            except GuessAgainError as error:
                say(str(error))
                continue
            _show_turn(practice, before, args)
            if not practice.over:
                _show_letters(practice.game)
        if practice.over:
            return


def _show_turn(practice: Practice, before: Game, args: Namespace) -> None:
    game = practice.game
    show_row(
        len(game.rows), Row(game.rows[-1].word, game.rows[-1].colours[: before.boards_in_view])
    )
    for index in range(before.boards_in_view, game.boards_in_view):
        say(f"Board {index + 1} comes into view:")
        for number, (word, colours) in enumerate(game.board(index).turns, 1):
            show_row(number, Row(word, (colours,)))
    if args.grade and practice.followed_hint:
        say(f"    {no_grade()}")
    elif args.grade:
        grade = practice.played().grade_last()
        say(f"    Skill {grade.skill}. {comment(grade, spoilers=practice.over)}")
    for board in game.open_boards if args.words_left and not practice.over else ():
        say(f"    {what_fits(game, board)}")


def _show_letters(game: Game) -> None:
    """What is known of each letter. With several boards in play, only which are untried."""
    board, *others = game.open_boards
    known, groups = board.letter_colours(), []
    for colour, title in _LETTER_GROUPS.items():
        letters = [letter for letter in game.lexicon.alphabet if known.get(letter) == colour]
        if letters and not (others and colour):
            groups.append(f"{title}: {' '.join(map(capitals, letters))}.")
    say(f"    {' '.join(groups)}")
