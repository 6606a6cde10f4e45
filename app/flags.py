"""From the parsed command line to the options and clues that it gives."""

from argparse import Namespace
from dataclasses import fields, replace
from typing import Any

from guessagain.app.options import Options
from guessagain.solver import IllegalError, MalformedError, Mode
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.named_games import ANY, find_game

_SPELLING = ("game", "language", "fold_accents", "keep_letters")


def flags_from(args: Namespace) -> dict[str, Any]:
    """The options that the command line gives, by name."""
    given = {name: value for name, value in vars(args).items() if value is not None}
    flags = {field.name: given[field.name] for field in fields(Options) if field.name in given}
    if "hard" in given and "ultra" in given:
        raise MalformedError("Choose --hard or --ultra, not both.")
    if "hard" in given or "ultra" in given:
        flags["mode"] = Mode.HARD if "hard" in given else Mode.ULTRA
    if flags.get("keep_letters"):
        flags["fold_accents"] = True
    options = Options().changed(**{name: flags[name] for name in _SPELLING if name in flags})
    patterns = filter(None, [given.get("pattern", "").strip(), *given.get("not_at", ())])
    lengths = [len(options.spell(pattern)) for pattern in patterns]
    if len(options.rules.lengths) > 1:
        lengths += [n for n in map(len, _words_in(args, options)) if n in options.rules.lengths]
    if lengths:
        flags.setdefault("length", lengths[0])
    if "game" not in flags and any(given.get(part.name) for part in fields(Clues)):
        flags.setdefault("boards", 1)  # whatever the window has saved
    return flags


def options_from(args: Namespace) -> Options:
    """The options that the command line gives, with the defaults for the rest."""
    flags = flags_from(args)
    options = Options().changed(**flags)
    return replace(options, opener=options.read_openers(flags.get("opener", "")))


def clues_from(args: Namespace, options: Options) -> Clues:
    """The clues that the command line gives, with a first letter that its pattern shows."""
    parts = {part.name: given for part in fields(Clues) if (given := vars(args).get(part.name))}
    clues = options.spell_clues(Clues(**parts))
    return options.with_first_letter(clues, [clues.pattern])


def check_has_past_answers(args: Namespace) -> None:
    """Raises IllegalError if `--game` names a game whose past answers we don't keep."""
    game = find_game(args.game or ANY)
    if not (game.past_answers or game.name == ANY):
        raise IllegalError(f"No past answers of {game.title} are kept, only those of Wordle.")


def _words_in(args: Namespace, options: Options) -> list[str]:
    """The words that were played, the answer and the openers, for any command that takes them."""
    texts = [*getattr(args, "rows", ()), *getattr(args, "items", ()), getattr(args, "answer", "")]
    texts += (getattr(args, "opener", None) or "").replace(",", " ").split()
    words = (options.spell(text.partition(":")[0].strip()) for text in texts if text)
    return [word for word in words if word.isalpha()]
