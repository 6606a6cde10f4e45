"""The coach on the whole shipped lists: whether what it says is true, and how long it takes.

python tests/benchmarks/coach.py [--only truth|speed|window] [--games N] [--positions N] [--english]
"""

import argparse
import random
import statistics
import sys
import time
from datetime import date
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from threading import Event

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.review import played_game
from guessagain.app.model.coach.training import Trainer
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.solver import Mode, advise, score
from guessagain.solver.rules.language import language_codes

from measuring import fresh_home, row

sys.path.insert(0, str(Path(__file__).parents[1]))

from comment_checker import careless_game, check_game
from training_checker import check_deal

TASK = Task(Event(), print)


def clocked(work):
    """The result, and the processor time that it took."""
    started = time.process_time()
    return work(), time.process_time() - started


def careless_games(setup):
    rng, answers = random.Random(1), setup.plain.common()
    while True:
        answer = rng.choice(answers)
        yield careless_game(setup.start(), answer, rng), answer


def deals(trainer, count):
    """Each deal, with its time."""
    dealt = ()
    for _ in range(count):
        deal, seconds = clocked(partial(trainer.deal, dealt, date.today(), TASK))
        dealt = (*dealt, deal.exercise)
        yield deal, seconds


def fails(check, *arguments):
    try:
        check(*arguments)
    except AssertionError as error:
        print(error, file=sys.stderr)
        return True
    return False


def truth(args):
    checks = "Games with an untrue claim", "Rare best words", "Positions", "Faulty"
    row("Words", "Turns", "Words in a comment: median", "Most", *checks)
    kinds = [(code, Mode.NORMAL) for code in language_codes()] + [("en", Mode.HARD)]
    for code, mode in kinds[:1] if args.english else kinds:
        setup = GameSetup(Options(language=code, mode=mode, seed=1), print)
        lexicon, games = setup.plain, careless_games(setup)
        untrue, grades = 0, []
        for game, answer in islice(games, args.games):
            verdict = played_game(setup, game.board().turns, answer).judge()
            untrue += fails(check_game, game, verdict.grades)
            grades += verdict.grades
        better = [
            each for each in grades if each.best != each.word and each.best_split.chance < 0.1
        ]
        rare = sum(not lexicon.everyday[lexicon.index(each.best)] for each in better)
        trainer, common = Trainer.of(setup), lexicon.common()
        dealt = [deal for deal, _ in deals(trainer, args.positions)]
        faulty = sum(fails(check_deal, deal, common) for deal in dealt)
        different = len({deal.exercise.turns for deal in dealt})
        lengths = [len(comment(each).split()) for each in grades]
        words = len(grades), statistics.median(lengths), max(lengths)
        row(f"{code}, {mode}", *words, untrue, f"{rare} of {len(better)}", different, faulty)


def suggestion_times(setup, count):
    """Of each quick suggestion in the solver's own games. The opener is searched for once."""
    start, rng = setup.start(), random.Random(1)
    opener, seconds = clocked(partial(advise, start))
    yield seconds
    for answer in rng.sample(setup.plain.common(), count):
        game, advice = start, opener
        while advice:
            game = game.after(advice.guess, score(advice.guess, answer))
            advice, seconds = clocked(partial(advise, game))
            yield seconds


def speed(args):
    row("Measure", "Mean", "Slowest", "Slowest quick suggestion", "Ratio", "Over 3 times")
    for mode in Mode.NORMAL, Mode.HARD:
        setup = GameSetup(Options(mode=mode, seed=1), print)
        long_games = (each for each in careless_games(setup) if len(each[0].rows) == 6)
        reviews = [
            clocked(played_game(setup, game.board().turns, answer).judge)[1]
            for game, answer in islice(long_games, args.games)
        ]
        positions = [seconds for _, seconds in deals(Trainer.of(setup), args.positions)]
        slowest = max(suggestion_times(setup, 500))
        for name, times in ("A six-turn review", reviews), ("A new position", positions):
            figures = (f"{1000 * s:.0f} ms" for s in (statistics.mean(times), max(times), slowest))
            over = f"{sum(each > 3 * slowest for each in times)} of {len(times)}"
            row(f"{name}, {mode} mode", *figures, f"{max(times) / slowest:.1f}", over)


def window(_):
    """The most processor time that the window's thread spends between two turns of its loop."""
    from PySide6.QtWidgets import QApplication

    from driver import Driver, wait_until

    def longest_step(act, done):
        times = [time.thread_time()]
        act()
        wait_until(lambda: times.append(time.thread_time()) or done())
        return max(later - earlier for earlier, later in pairwise(times))

    QApplication([])
    ui = Driver("--seed", 1)
    review = ui.menu("Review")
    ui.find("review-words").setText("stare cloud stink moist joist hoist")
    steps = {"A review": longest_step(ui.find("review-start").click, lambda: review.grades)}
    review.close()
    ui.menu("Train")
    deal = partial(longest_step, ui.find("train-next").click, ui.find("train-situation").text)
    steps["30 positions"] = max(deal() for _ in range(30))
    ui.close()
    row("While the worker works on", "Longest step of the window's thread")
    for name, seconds in steps.items():
        row(name, f"{1000 * seconds:.0f} ms")


def main():
    parts = {part.__name__: part for part in (truth, speed, window)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--english", action="store_true", help="check only English, in normal mode")
    args = parser.parse_args()
    for name in [args.only] if args.only else parts:
        with fresh_home():
            parts[name](args)


if __name__ == "__main__":
    main()
