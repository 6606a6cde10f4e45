"""The choices that define a game. They are stored by name, so a field is never renamed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any, Self

from guessagain.resources.translation import tr
from guessagain.solver import Effort, Game, Lexicon, MalformedError, Mode, Strategy
from guessagain.solver.rules.clues import NO_CLUES, OPEN, Clues
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.language import ENGLISH, Language, find_language
from guessagain.solver.rules.letters import (
    capitals,
    check_length,
    fold_accents,
    normalise,
    parse_word,
)
from guessagain.solver.rules.named_games import ANY, NamedGame, find_game, usual_guesses

HOW_TO_PLAY = ("opener", "strategy", "effort", "seed", "vocabulary", "jobs")
"""The options that steer the solver, and leave the game as it is."""

_ANSWERS_DEPEND_ON = attrgetter("language", "lengths", "boards")
_SET_BY_GAME = attrgetter("language", "lengths", "boards", "sequence", "guesses")


class Vocabulary(StrEnum):
    """Which words may be suggested."""

    EVERYDAY = "everyday"
    ANY = "any"


@dataclass(frozen=True)
class Options:
    words: str | None = None
    """An absolute path, or None for the default list."""
    answers: str | None = None
    game: str = ANY
    """A named game. `changed` sets its rules in the other fields, and `rules` gives them whole."""
    mode: Mode = Mode.NORMAL
    length: int = 5
    boards: int = 1
    fold_accents: bool = False
    keep_letters: str = ""
    opener: str | None = None
    """The first guess, or the first few joined by commas."""
    strategy: Strategy = Strategy.BEST
    effort: Effort = Effort.QUICK
    seed: int | None = None
    vocabulary: Vocabulary | None = None
    """None leaves it to the other options."""
    encoding: str | None = None
    """Of the word list, where the file can't show it."""
    jobs: int | None = None
    """Processes for a long search. None is as many as pay off."""
    language: str | None = None
    """A shipped language's code. None is English, or for `words` whatever language they are."""
    sequence: bool = False
    guesses: int | None = None
    """None is as many as the game, or else such boards, allow."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", find_game(self.game).name)
        check_length(self.length)
        if self.language is not None:
            find_language(self.language)
        if self.jobs is not None and self.jobs < 1:
            raise MalformedError(f"--jobs must be 1 or more, not {self.jobs}.")
        if "\0" in f"{self.words}{self.answers}":
            raise MalformedError(tr("A file name can't hold a null character."))
        self.check_rules()

    def check_rules(self, clues: Clues = NO_CLUES) -> None:
        """Raises `GuessAgainError` unless the boards, the mode and `clues` can make one game."""
        self.start(_no_words(self.length), clues)

    @property
    def everyday(self) -> bool:
        """Whether to suggest everyday words. Those who ask for an optimum or a classic want any."""
        if self.vocabulary is not None:
            return self.vocabulary == Vocabulary.EVERYDAY
        usual = self.effort == Effort.QUICK and self.strategy == Strategy.BEST
        return usual and self.answers is None

    @property
    def letter_rules(self) -> Language:
        """The language that spells the words. `Lexicon.language` says whose weights they get."""
        return find_language(self.language or ENGLISH)

    @property
    def openers(self) -> tuple[str, ...]:
        return tuple(self.opener.split(",")) if self.opener else ()

    @property
    def limit(self) -> int:
        """The guesses that a game allows."""
        named = find_game(self.game)
        if (self.boards, self.sequence) == (named.boards, named.sequence):
            return self.guesses or named.guesses
        return self.guesses or usual_guesses(self.boards, sequence=self.sequence)

    @property
    def rules(self) -> NamedGame:
        """The game as one value: its record, with whatever the other options override."""
        named = find_game(self.game)
        rules = replace(
            named,
            language=named.language and self.letter_rules.code,
            lengths=named.lengths if self.length in named.lengths else (self.length,),
            boards=self.boards,
            guesses=self.limit,
            sequence=self.sequence,
            first_letter=named.first_letter and self.boards == 1,
        )
        same_answers = _ANSWERS_DEPEND_ON(rules) == _ANSWERS_DEPEND_ON(named) and not self.answers
        return rules if same_answers else replace(rules, past_answers=False)

    @property
    def is_named_game(self) -> bool:
        """Whether `game` says it all: no other option overrides its shape or its language."""
        return _SET_BY_GAME(self.rules) == _SET_BY_GAME(find_game(self.game))

    def without_past_answers(self) -> Self:
        """For practice, which the daily puzzle's past answers have no bearing on."""
        return replace(self, game=ANY) if find_game(self.game).past_answers else self

    def start(self, lexicon: Lexicon, clues: Clues = NO_CLUES) -> Game:
        """A new game on `lexicon`, under these rules and with this vocabulary."""
        return Game(
            lexicon,
            mode=self.mode,
            boards=self.boards,
            strict=self.answers is not None,
            everyday=self.everyday,
            sequence=self.sequence,
            guesses=self.limit if self.guesses is None else self.guesses,
            clues=clues,
        )

    def spell(self, text: str) -> str:
        """Any text as the tiles have it. A word may grow: in German, Höhe is HOEHE."""
        language, keep = self.letter_rules, normalise(self.keep_letters)
        text = language.spell(text, keep)
        return fold_accents(text, language.alphabet + keep) if self.fold_accents else text

    def word(self, text: str) -> str:
        """Read a word that the player typed."""
        return parse_word(text, self.length, self.spell)

    def row(self, text: str) -> Row:
        """Read a row that the player typed, such as `house:goeeg`."""
        return Row.parse(text, self.length, self.spell)

    def read_openers(self, text: str) -> str | None:
        """Read the openers that the player typed, into the form that `opener` takes."""
        return ",".join(dict.fromkeys(map(self.word, text.replace(",", " ").split()))) or None

    def spell_clues(self, clues: Clues) -> Clues:
        """Clues that the player typed, as the tiles have them. Raises MalformedError.

        In German, a word with no Ö may well have an O, so such a letter can't be ruled out.
        """
        for letter in clues.absent + clues.first_letter + "".join(clues.not_at):
            if len(tiles := self.spell(letter)) > 1:
                raise MalformedError(
                    tr(
                        "{letter} has no tile of its own in this game: it is written {tiles}.",
                        letter=capitals(letter),
                        tiles=capitals(tiles),
                    )
                )
        return Clues.parse(self.spell(str(clues)))

    def with_first_letter(self, clues: Clues, words: Iterable[str]) -> Clues:
        """`clues` with the first letter, if the game gives it and one of its `words` shows it."""
        if clues.first_letter or not self.rules.first_letter:
            return clues
        letters = (word[:1].strip(OPEN) for word in words)
        return replace(clues, first_letter=next(filter(None, letters), ""))

    def changed(self, **changes: Any) -> Self:
        """With these changes, and without whatever they rule out.

        A `game` brings its rules, which the other changes override. Without one, a change to the
        rules of a named game leaves that game.

        >>> quordle = Options().changed(game="quordle")
        >>> quordle.boards, quordle.limit, quordle.changed(boards=3).game
        (4, 9, 'any')
        """
        if "game" in changes:
            return self._with(self._rules_of(find_game(changes["game"]), changes) | changes)
        options = self._with(changes)
        same_rules = _SET_BY_GAME(options.rules) == _SET_BY_GAME(self.rules)
        return options if same_rules or options.is_named_game else replace(options, game=ANY)

    def _rules_of(self, game: NamedGame, changes: dict[str, Any]) -> dict[str, Any]:
        """The options that a game sets. A list of the player's own stays, in its language."""
        rules: dict[str, Any] = {
            "length": self.length if self.length in game.lengths else game.lengths[0],
            "boards": game.boards,
            "sequence": game.sequence and changes.get("boards") != 1,
            "guesses": None,
        }
        if game.language not in (None, self.letter_rules.code):
            rules["language"] = None if game.language == ENGLISH else game.language
        if game.language and not (self.words or changes.get("words")):
            rules["keep_letters"] = game.keep_letters
        return rules

    def _with(self, changes: dict[str, Any]) -> Self:
        ruled_out: dict[str, Any] = {}
        if changes.get("boards", 1) > 1:
            ruled_out["mode"] = Mode.NORMAL
        if changes.get("mode", Mode.NORMAL) is not Mode.NORMAL:
            ruled_out["boards"] = 1
        if (ruled_out | changes).get("boards") == 1:
            ruled_out["sequence"] = False
        changing = {name for name, value in changes.items() if value != getattr(self, name)}
        if changing & {"boards", "sequence"} or ruled_out.get("boards", self.boards) != self.boards:
            ruled_out["guesses"] = None
        if "language" in changing:
            ruled_out |= {"words": None, "answers": None, "fold_accents": False, "keep_letters": ""}
        if "words" in changing:
            ruled_out["encoding"] = None
            if changes["words"]:  # another list shows its own language
                ruled_out["language"] = None
        if changing & {"length", "language"} or (self.language and "language" in ruled_out):
            ruled_out["opener"] = None
        return replace(self, **ruled_out | changes)

    def same_game(self, other: "Options") -> bool:
        """Whether the two differ only in how the solver plays, or in the day's length."""
        may_differ = [*HOW_TO_PLAY, "length"] if other.length in self.rules.lengths else HOW_TO_PLAY
        return self == replace(other, **{name: getattr(self, name) for name in may_differ})


@cache
def _no_words(length: int) -> Lexicon:
    return Lexicon([], length=length)
