"""`guessagain train`: find the best word, one position at a time."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import date
from threading import Event

from guessagain.app.arguments import JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.worker import Task
from guessagain.app.flags import options_from
from guessagain.app.model.coach import training, training_phrases
from guessagain.app.model.coach.training import SET_SIZE, Attempt, Deal, Trainer
from guessagain.app.storage.files import FileError
from guessagain.app.storage.training import Exercise, progress_file
from guessagain.app.terminal.output import emit, open_words, prompt_lines, say, show_row, warn
from guessagain.solver import GuessAgainError, IllegalError, MalformedError
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.mistakes import Mistake

_COUNTS = range(1, 1001)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--theme",
        type=TrainingTheme,
        choices=[*TrainingTheme],
        help="default: trap, split and finish in turn",
    )
    add(
        "--mistake",
        type=Mistake,
        choices=[*Mistake],
        metavar="NAME",
        help=f"your own turns with this mistake, then others like them: {', '.join(Mistake)}",
    )
    add(
        "--count",
        type=int,
        default=SET_SIZE,
        metavar="N",
        help=f"positions in the set (default {SET_SIZE})",
    )
    add_options(parser, WORDS, RULES, SOLVER.only("--vocabulary", "--seed"), JSON)


def run(args: Namespace) -> int:
    if args.count not in _COUNTS:
        raise MalformedError(f"--count must be {_COUNTS[0]} to {_COUNTS[-1]:,}, not {args.count}.")
    options = options_from(args).without_past_answers()
    if (args.boards or 1) > 1:
        raise IllegalError("Training takes a single board.")
    trainer = Trainer.of(open_words(options, report=not args.json), args.theme, args.mistake)
    if args.json:
        emit({"positions": list(map(_as_json, _deals(trainer, args.count)))})
    else:
        _train(trainer, args.count)
    return 0


def _deals(trainer: Trainer, count: int) -> Iterator[Deal]:
    dealt: tuple[Exercise, ...] = ()
    task = Task(Event(), lambda notice: warn(str(notice)))
    while len(dealt) < count:
        if not (deal := trainer.deal(dealt, date.today(), task)):
            warn(training_phrases.no_more(trainer))
            return
        dealt = (*dealt, deal.exercise)
        yield deal


def _as_json(deal: Deal) -> dict[str, object]:
    exercise = deal.exercise
    return {
        "rows": exercise.rows,
        "theme": exercise.theme,
        "best": deal.tempting.best,
        "tempting": exercise.tempting,
        "mode": exercise.mode,
        "clues": str(exercise.clues),
    }


def _train(trainer: Trainer, count: int) -> None:
    say('Type the best word for each position, "?" to be shown it, or "quit".')
    lines, attempts = prompt_lines(), []
    for number, deal in enumerate(_deals(trainer, count), 1):
        game = deal.position.game()
        say()
        say(f"Position {number} of {count}: {training_phrases.THEMES[deal.exercise.theme]}")
        for row_number, row in enumerate(game.rows, 1):
            show_row(row_number, row)
        say(f"{training_phrases.situation(game)}. {training_phrases.task(deal)}")
        if not (reply := _read_reply(lines, deal)):
            break
        attempts.append(_answer(deal, *reply))
    if attempts:
        say()
        for line in training_phrases.set_result(attempts):
            say(line)
    progress = progress_file(warn).load()
    say()
    for theme, name in training_phrases.THEMES.items():
        say(f"{name}: {training_phrases.standing(progress, theme)}")


def _read_reply(lines: Iterator[str], deal: Deal) -> tuple[Assessment, bool] | None:
    """The word's assessment, and whether the player found it unaided. None if they leave."""
    position = deal.position
    for line in filter(None, lines):
        if line.lower() == "quit" and "quit" not in position.lexicon:
            return None
        if line == "?":
            return position.assess(deal.tempting.best), False
        try:
            return position.assess(position.playable(line)), True
        except GuessAgainError as error:
            say(str(error))
    return None


def _answer(deal: Deal, judged: Assessment, unaided: bool) -> Attempt:
    if unaided:
        say(f"{training_phrases.result(judged)}.")
    for line in training_phrases.explanation(judged, deal.tempting):
        say(line)
    attempt = Attempt(deal, judged if unaided else None)
    try:
        training.record(deal.exercise, date.today(), warn, solved=attempt.solved)
    except FileError as error:  # no reason to stop training
        warn(f"{error} This result is not kept.")
    else:
        if not attempt.solved:
            say(training_phrases.will_return())
    return attempt
