"""`guessagain bench`: play many games and report."""

import gc
import json
import random
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from guessagain.app.arguments import JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.self_play import Answers, Deal, Played, SelfPlay
from guessagain.app.model import phrases
from guessagain.app.model.coach.practice import secret_pool
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.model.words.report import code_page_notice
from guessagain.app.options import options_from
from guessagain.app.storage import files
from guessagain.app.storage.history import Past
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.app.terminal.output import emit, open_words, say, show_histogram, warn
from guessagain.app.terminal.progress import Status, advice_with_progress
from guessagain.solver import (
    Effort,
    IllegalError,
    MalformedError,
    Strategy,
)
from guessagain.solver.rules.letters import capitals


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group().add_argument
    source("--targets", type=Path, metavar="FILE", help="the secret words")
    source("--replay", type=Path, metavar="CSV", help="daily puzzles, played in order")
    add("--since", type=int, metavar="NUMBER", help="the first puzzle to replay")
    add("--games", type=int, metavar="N", help="play a sample of this size")
    add("--log", type=Path, metavar="FILE", help="write each game as a line of JSON")
    add_options(parser, WORDS, RULES, SOLVER, JSON)


def run(args: Namespace) -> int:
    started = time.perf_counter()
    setup = open_words(options_from(args), report=not args.json)
    _check(args, setup)
    gc.freeze()  # spare each collection, and the exit, a walk through all that is loaded
    past: list[Past] = []
    if args.replay:
        games, past = _replay(setup, args.replay, args.since or 0, args.games)
    else:
        games = dict(enumerate(_deal(setup, _targets(setup, args.targets), args.games)))
    for word in sorted({word for answers in games.values() for word in answers}):
        if not setup.lexicon.weight(word):
            where = args.answers if word in setup.lexicon else setup.file.path
            raise IllegalError(f"The target {capitals(word)} is not in {where}.")
    guesses = _play(setup, games, past if setup.daily else [])
    if args.log:
        pairs = zip(games.values(), guesses, strict=True)
        lines = (json.dumps({"answers": answers, "guesses": words}) for answers, words in pairs)
        _write_log(args.log, "".join(f"{line}\n" for line in lines))
    _report([len(words) for words in guesses], setup.start().limit, started, as_json=args.json)
    return 0


def _check(args: Namespace, setup: GameSetup) -> None:
    if args.games is not None and args.games < 1:
        raise MalformedError("--games must be 1 or more.")
    if args.since is not None and not args.replay:
        raise MalformedError("--since goes with --replay.")
    if args.replay and setup.options.boards > 1:
        raise IllegalError("--replay plays a single board.")
    inputs = filter(None, [setup.file.path, args.answers, args.targets, args.replay])
    if args.log and files.resolve(args.log) in {files.resolve(Path(each)) for each in inputs}:
        raise IllegalError(f"--log would overwrite {args.log}, which this run reads.")


def _targets(setup: GameSetup, path: Path | None) -> list[str]:
    options = setup.options
    if path is None:
        return secret_pool(setup.lexicon, options.boards)
    contents = WordFile(path, warn, options.spell, options.encoding).read(options.length)
    if contents.code_page:
        warn(code_page_notice(path, contents.code_page))
    targets = contents.entries
    if len(set(targets)) < options.boards:
        raise IllegalError(f"{path} has too few words of {options.length} letters.")
    return targets


def _deal(setup: GameSetup, targets: list[str], count: int | None) -> list[Answers]:
    """Each target once, or `count` games. Answers repeat only when there are too few."""
    boards, rng = setup.options.boards, random.Random(setup.options.seed or 0)
    if boards == 1:
        if count:
            targets = rng.sample(targets * -(-count // len(targets)), count)
        return [[word] for word in targets]
    distinct = list(dict.fromkeys(targets))
    if count:
        return [rng.sample(distinct, boards) for _ in range(count)]
    rng.shuffle(distinct)
    return [(distinct * 2)[start : start + boards] for start in range(0, len(distinct), boards)]


def _replay(setup: GameSetup, path: Path, since: int, count: int | None) -> tuple[Deal, list[Past]]:
    """The puzzles to play, and the whole history."""
    from guessagain.app.storage.history_import import read_history

    imported = read_history(path, english=False)
    numbers = [n if puzzle is None else puzzle for n, puzzle in enumerate(imported.puzzles)]
    puzzles = sorted(zip(numbers, imported.entries, strict=True), key=lambda pair: pair[0])
    entries: list[Past] = [entry for _, entry in puzzles]
    places = [place for place, (number, _) in enumerate(puzzles) if number >= since]
    if not places:
        raise IllegalError(f"{path} has no puzzle from number {since} on.")
    if count and count < len(places):
        places = sorted(random.Random(setup.options.seed or 0).sample(places, count))
    return {place: [entries[place].word] for place in places}, entries


def _play(setup: GameSetup, games: Deal, past: list[Past]) -> list[list[str]]:
    """The guesses of each game, in order."""
    options, opener = setup.options, None
    if not past and options.strategy is not Strategy.RANDOM:
        advice = None if options.openers else advice_with_progress(setup, setup.start())
        opener = advice.guess if advice else options.openers[0]
    self_play = SelfPlay(options, setup.plain if past else setup.lexicon, warn, past, opener)
    played: Played = {}

    def describe() -> str:
        return f"Played {len(played):,} of {phrases.counted(len(games), 'game')}."

    with Status(describe, in_logs=options.effort is not Effort.QUICK):
        for batch in self_play.play(games):
            played.update(batch)
    return [played[number] for number in games]


def _write_log(path: Path, text: str) -> None:
    if path.exists() and not path.is_file() and not path.is_dir():
        path.write_text(text, "utf-8")  # a pipe or a device can't be replaced
    else:
        files.write(path, text.encode())


def _report(lengths: list[int], limit: int, started: float, *, as_json: bool) -> None:
    won = [length for length in lengths if length <= limit]
    games, total, lost = len(lengths), sum(lengths), len(lengths) - len(won)
    seconds = time.perf_counter() - started
    if as_json:
        emit(
            {
                "games": games,
                "lost": lost,
                "worst": max(lengths),
                "seconds": seconds,
                "total_guesses": total,
                "mean": total / games,
                "mean_solved": sum(won) / len(won) if won else None,
                "distribution": dict(sorted(Counter(won).items())),
            }
        )
        return
    say(f"{phrases.counted(games, 'game')} in {seconds:.1f} s: {lost} lost, worst {max(lengths)}")
    solved = f" ({sum(won) / len(won):.4f} when solved)" if lost and won else ""
    say(f"{total:,} guesses, mean {total / games:.4f}{solved}")
    show_histogram(Counter(lengths))
