"""Each shipped language on a real game's answers, and its speed and memory against English.

`strength` gives counts, the same on any machine. `speed` needs Linux and a display.
"""

import json
import random
import statistics
import sys
import time
from pathlib import Path

from guessagain.app.engine.adviser import Adviser
from guessagain.app.options import Options
from guessagain.solver import lexicon_for, score
from guessagain.solver.rules.language import ENGLISH, language_codes

import measuring
from measuring import bench, compile_ours, fresh_home, measured, row, write_list

WINDOWS = sys.executable, Path(__file__).with_name("windows.py")
PLAY = Path(__file__).with_name("languages_window.py")
ROUNDS, GAMES = 11, 600


def real_words(data, code, kind):
    return (data / "languages" / f"{code}-{kind}.txt").read_text("utf-8").split()


def strength(data, home):
    rejections = "Games with a rejection", "Dealt words rejected"
    row("Language", "Answers", "Listed", "Mean", "Lost", *rejections, "Own list: mean", "Lost")
    log = home / "log.jsonl"
    for file in sorted((data / "languages").glob("*-answers.txt")):
        code = file.name.partition("-")[0]
        lexicon, answers = lexicon_for(code), real_words(data, code, "answers")
        listed = [word for word in answers if word in lexicon]
        targets = write_list(home / "targets.txt", listed)
        ours = bench("--language", code, "--targets", targets, "--log", log)
        accepted = set(real_words(data, code, "accepted"))
        games = [json.loads(line)["guesses"] for line in log.read_text("utf-8").splitlines()]
        rejected = statistics.mean(not accepted.issuperset(game[:-1]) for game in games)
        own = bench("--words", file, "--targets", file)
        shares = f"{len(listed) / len(answers):.1%}", f"{ours['mean']:.3f}", ours["lost"]
        dealt = statistics.mean(word not in accepted for word in lexicon.common())
        shares += f"{rejected:.1%}", f"{dealt:.1%}"
        row(code, len(answers), *shares, f"{own['mean']:.3f}", own["lost"])
    long = real_words(data, "es", "long")
    lexicons = {length: lexicon_for("es", length) for length in set(map(len, long))}
    row("es-long", len(long), f"{statistics.mean(w in lexicons[len(w)] for w in long):.1%}")


def turn_times(code):
    """The processor time of each suggestion after the opener, a game at a time."""
    options, lexicon = Options(language=code), lexicon_for(code)
    start, adviser = options.start(lexicon), Adviser(options, print)
    opener = adviser.guess(start)
    for answer in random.Random(1).sample(lexicon.common(), GAMES):
        game, word, seconds = start, opener, []
        while word != answer:
            started = time.process_time()
            game = game.after(word, score(word, answer))
            word = adviser.guess(game)
            seconds.append(time.process_time() - started)
        yield seconds


def speed(data, home):
    """The languages take turns, so that a busy moment slows them alike."""
    compile_ours()
    codes = language_codes()
    # A median leaves out the first start, which copies the list.
    starts = [[measured(*WINDOWS, "start", "--language", c) for c in codes] for _ in range(ROUNDS)]
    turns = zip(*zip(*map(turn_times, codes), strict=True), strict=True)
    figures = {}
    for code, runs, games in zip(codes, zip(*starts, strict=True), turns, strict=True):
        seconds = sorted(each for game in games for each in game)
        figures[code] = (
            1000 * statistics.median(run["processor"] for run in runs),
            1000 * statistics.mean(seconds),
            1000 * seconds[int(0.95 * len(seconds))],
            measured(sys.executable, PLAY, "--language", code)["megabytes"],
        )
    row("Language", "Start, ms", "Mean turn, ms", "95% of turns, ms", "Memory in play, MB")
    for code, ours in figures.items():
        pairs = zip(ours, figures[ENGLISH], strict=True)
        row(code, *(f"{figure:.1f} ({figure / english:.2f})" for figure, english in pairs))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (strength, speed)}
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    args = parser.parse_args()
    for name in args.only:
        with fresh_home() as home:
            parts[name](args.data, home)
