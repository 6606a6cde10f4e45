"""`guessagain bench`: play many games and report."""

import gc
import json
import random
import time
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

from guessagain.app.arguments import JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.self_play import Answers, Deal, Played, SelfPlay
from guessagain.app.flags import options_from
from guessagain.app.model.coach.practice import secret_pool
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.model.words.report import code_page_notice
from guessagain.app.storage import files
from guessagain.app.storage.history import Past
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.app.terminal.output import counted, emit, open_words, say, show_histogram, warn
from guessagain.app.terminal.progress import Status, advice_with_progress
from guessagain.resources.translation import one_of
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
    first = open_words(options_from(args), report=not args.json)
    _check(args, first)
    options = first.options
    lengths = [args.length] if args.length else options.rules.lengths
    setups = [first.under(options.changed(length=length)) for length in lengths]
    gc.freeze()  # spare each collection, and the exit, a walk through all that is loaded
    past: list[Past] = []
    if args.replay:
        games, past = _replay(first, args.replay, args.since or 0, args.games)
    else:
        games = dict(enumerate(_deal(first, _targets(setups, args.targets), args.games)))
    deals = _by_length(setups, games)
    played: Played = {}

    def describe() -> str:
        return f"Played {len(played):,} of {counted(len(games), 'game')}."

    players = [(_player(setup, past if setup.daily else []), deal) for setup, deal in deals]
    with Status(describe, in_logs=options.effort is not Effort.QUICK):
        for player, deal in players:
            for batch in player.play(deal):
                played.update(batch)
    if args.log:
        lines = (json.dumps({"answers": games[n], "guesses": played[n]}) for n in games)
        _write_log(args.log, "".join(f"{line}\n" for line in lines))
    _report([len(played[n]) for n in games], options.limit, started, as_json=args.json)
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


def _targets(setups: list[GameSetup], path: Path | None) -> list[str]:
    """The secret words, of each setup's length."""
    options = setups[0].options
    if path is None:
        return [word for setup in setups for word in secret_pool(setup.lexicon, options.boards)]
    file = WordFile(path, warn, options.spell, options.encoding)
    contents = [file.read(setup.options.length) for setup in setups]
    if contents[0].code_page:
        warn(code_page_notice(path, contents[0].code_page))
    targets = [word for each in contents for word in each.entries]
    if len(set(targets)) < options.boards:
        lengths = one_of(str(setup.options.length) for setup in setups)
        raise IllegalError(f"{path} has too few words of {lengths} letters.")
    return targets


def _by_length(setups: list[GameSetup], games: Deal) -> list[tuple[GameSetup, Deal]]:
    """Each setup with its games. Raises IllegalError if a target can't be an answer."""
    by_length = {setup.options.length: setup for setup in setups}
    deals: dict[GameSetup, Deal] = defaultdict(dict)
    for number, answers in games.items():
        deals[by_length.get(len(answers[0]), setups[0])][number] = answers
    for setup, deal in deals.items():
        lexicon = setup.lexicon
        for word in chain.from_iterable(deal.values()):
            if not lexicon.weight(word):
                where = setup.options.answers if word in lexicon else setup.file.path
                raise IllegalError(f"The target {capitals(word)} is not in {where}.")
    return [*deals.items()]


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


def _player(setup: GameSetup, past: list[Past]) -> SelfPlay:
    """With the opener worked out, if all games have the same one."""
    options, opener = setup.options, None
    if not (past or options.strategy is Strategy.RANDOM or options.rules.first_letter):
        advice = None if options.openers else advice_with_progress(setup, setup.start())
        opener = advice.guess if advice else options.openers[0]
    return SelfPlay(options, setup.plain if past else setup.lexicon, warn, past, opener)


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
    say(f"{counted(games, 'game')} in {seconds:.1f} s: {lost} lost, worst {max(lengths)}")
    solved = f" ({sum(won) / len(won):.4f} when solved)" if lost and won else ""
    say(f"{total:,} guesses, mean {total / games:.4f}{solved}")
    show_histogram(Counter(lengths))
