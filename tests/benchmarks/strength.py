"""How well the solver plays. Every figure is a count, so it is the same on any machine."""

import csv
import json
import random
import statistics
from itertools import product

from guessagain.solver import Effort, Game, Lexicon, Mode, advise, english, repairs, score
from guessagain.solver.rules.colours import cycle, recolour
from guessagain.solver.rules.language import find_language
from guessagain.solver.search import openings

import measuring
from measuring import bench, closed, fresh_home, read_list, real_answers, row, write_list

OPENERS = "adieu audio crane house irate least ocean piano raise salet stare tarse trace".split()


def report(name, result, *more):
    row(
        name,
        result["games"],
        result["total_guesses"],
        f"{result['mean']:.4f}",
        result["lost"],
        *more,
    )


def played(log):
    return [json.loads(line)["guesses"] for line in log.read_text().splitlines()]


def real(data, home, seed):
    """The last column is the share of games with a miss that is not an everyday word."""
    replay, log = ("--replay", data / "nyt-history.csv"), home / "log.jsonl"
    everyday = find_language("en").words(5).everyday
    runs = {
        "Real puzzles": replay,
        "Real puzzles, hard": (*replay, "--hard"),
        "Daily since 1689": (*replay, "--game", "daily", "--since", 1689),
        "Every word": ("--targets", data / "lists" / "guesses-14855.txt"),
    }
    for (name, flags), vocabulary in product(runs.items(), ("everyday", "any")):
        result = bench(*flags, "--vocabulary", vocabulary, "--log", log)
        rare = [not everyday.issuperset(guesses[:-1]) for guesses in played(log)]
        report(f"{name}, {vocabulary}", result, f"{statistics.mean(rare):.1%}")
    targets = write_list(home / "real.txt", real_answers(data))
    words = measuring.words_alpha(data, home)
    usable = set(words.read_text().split())
    write_list(targets, [word for word in real_answers(data) if word in usable])
    sample = "--targets", targets, "--games", 200, "--seed", seed
    report("words_alpha.txt", bench("--words", words, *sample, "--log", log))
    guesses = [word for game in played(log) for word in game]
    accepted = set(read_list(data, "guesses-14855"))
    row("of those guesses, rejected by Wordle", sum(word not in accepted for word in guesses))


def openers(data, home, seed):
    """How far each play-out is from the published optimum for that opener."""
    published = list(csv.DictReader((data / "lists" / "openers-2309.csv").read_text().split()))
    command = *measuring.GUESSAGAIN, "openers", "--json", *closed(data, 2309, 14855)
    for mode, flags in ("normal", []), ("hard", ["--hard"]):
        optima = {each["opener"]: float(each[mode]) for each in published if each[mode]}
        figures = measuring.timed(*command, *flags, *optima)[0]["openers"]
        gaps = [abs(each["expected_guesses"] - optima[each["word"]]) for each in figures]
        best = measuring.timed(*command, *flags)[0]["openers"][0]["word"]
        row(mode, len(gaps), f"{statistics.mean(gaps):.4f}", f"{max(gaps):.4f}", best)


def strategies(data, home, seed):
    for strategy in "best", "entropy", "frequency", "random":
        report(strategy, bench(*closed(data, 2315, 12972), "--strategy", strategy, "--seed", seed))
    words = data / "lists" / "guesses-12972.txt"
    result = bench("--words", words, "--answers", words, "--strategy", "frequency")
    solved = 1 - result["lost"] / result["games"]
    row("frequency on the 12,972", f"{solved:.2%} solved", f"{result['mean_solved']:.4f}")


def variants(data, home, seed):
    for boards, games in (2, 1000), (4, 1000), (8, 1000), (32, 100):
        sample = "--boards", boards, "--games", games, "--seed", seed
        report(f"{boards} boards", bench(*closed(data, 2315, 14855), *sample))
    for game in "quordle-sequence", "octordle-sequence":
        sample = "--game", game, "--games", 100, "--seed", seed
        report(game, bench(*closed(data, 2315, 14855), *sample))
    for length in range(4, 12):
        report(f"{length} letters", bench("--length", length, "--games", 500, "--seed", seed))


def proofs(data, home, seed):
    """Does `deep` find what `proof` finds, on second turns after assorted openers?"""
    answers, rng, equal = read_list(data, "answers-3158"), random.Random(seed), []
    lexicon = Lexicon.closed(answers, read_list(data, "guesses-14855"))
    while len(equal) < 50:
        opener, mode = rng.choice(OPENERS), rng.choice([Mode.NORMAL, Mode.HARD])
        game = Game(lexicon, mode=mode, strict=True).after(
            opener, score(opener, rng.choice(answers))
        )
        if 3 <= game.board().remaining <= 200:
            deep, proof = advise(game, Effort.DEEP), advise(game, Effort.PROOF)
            gaps = (
                deep.expected_guesses - proof.expected_guesses,
                deep.loss_chance - proof.loss_chance,
            )
            equal.append(proof.proven and max(map(abs, gaps)) < 1e-6)
            if not equal[-1]:
                row(game.rows[0], mode, deep, proof)
    row("deep equals proof", sum(equal), len(equal))


def slip_places(data, seed, games):
    """One tile in the first three rows is wrong. Once nothing fits, where is the true fix?"""
    start = Game(english(), everyday=True)
    answers, rng, places = real_answers(data), random.Random(seed), []
    while len(places) < games:
        game, answer, wrong_row, truth = start, rng.choice(answers), rng.randrange(3), None
        while game.open_boards:
            stored = openings.stored_move(game)
            guess = stored.word if stored else advise(game).guess
            colours = score(guess, answer)
            if len(game.rows) == wrong_row:
                truth, column = (wrong_row, guess, colours), rng.randrange(5)
                colours = recolour(colours, column, cycle(colours[column], rng.choice([1, 2])))
            game = game.after(guess, colours)
        if game.board().stuck:
            fixes = [[change[:3] for change in fix.changes] for fix in repairs(game.board())]
            places.append(fixes.index([truth]) if [truth] in fixes else len(fixes) + 3)
    return places


def slips(data, home, seed):
    places = slip_places(data, seed, 2000)
    for games in 300, 2000:
        shares = (statistics.mean(place < top for place in places[:games]) for top in (1, 3))
        row(f"{games} slips: fix first, in the top three", *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (real, openers, strategies, variants, proofs, slips)}
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.only:
        with fresh_home() as home:
            parts[name](args.data, home, args.seed)
