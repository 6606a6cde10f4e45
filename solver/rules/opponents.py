"""The other side of the table. A host knows the secret and gives colours; the solver never does."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeAlias

from guessagain.solver.rules.colours import GREEN, HIDDEN, ORANGE, Colours, decode, encode, score
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.lexicon import Lexicon

Player: TypeAlias = Callable[[Game], str]


class Host(Protocol):
    def respond(self, game: Game, word: str) -> tuple[Colours, ...]:
        """The colours of `word` on each board."""

    def reveal(self, game: Game) -> Sequence[str]:
        """The answer on each board."""


@dataclass(frozen=True)
class Secrets:
    """The usual game: one fixed answer for each board."""

    answers: Sequence[str]

    def respond(self, game: Game, word: str) -> tuple[Colours, ...]:
        return tuple(score(word, answer) for answer in self.answers)

    def reveal(self, game: Game) -> Sequence[str]:
        return self.answers


class Absurdle:
    """Never picks a word: keeps the largest group of those that still fit."""

    def __init__(self, words: Iterable[str]) -> None:
        self._lexicon = Lexicon(list(words))

    def respond(self, game: Game, word: str) -> tuple[Colours, ...]:
        groups = self._view(game).board().split(word)
        return (
            min(
                groups, key=lambda c: (-len(groups[c]), c.count(GREEN), c.count(ORANGE), encode(c))
            ),
        )

    def reveal(self, game: Game) -> Sequence[str]:
        return [self._view(game).board().candidates(1)[0].word]

    def _view(self, game: Game) -> Game:
        return Game(self._lexicon, clues=game.clues, rows=game.rows)


def take_turn(game: Game, word: str, host: Host) -> Game:
    """The game after `word`, with as many of its colours as the host would show."""
    if not game.sequence:
        return game.after(word, host.respond(game, word))
    # A board that comes into view shows its colours for the earlier words too.
    words = [*(row.word for row in game.rows), word]
    unsolved = (n for n, answer in enumerate(host.reveal(game), 1) if answer not in words)
    in_view, shown = next(unsolved, game.boards), replace(game, rows=())
    hidden = [HIDDEN] * (game.boards - in_view)
    for each in words:
        shown = shown.after(each, [*host.respond(shown, each)[:in_view], *hidden])
    return shown


@dataclass(slots=True)
class _Node:
    game: Game
    guess: str
    children: dict[tuple[Colours, ...], "_Node"] = field(default_factory=dict)


def play_all(start: Game, player: Player, games: Iterable[Sequence[str]]) -> Iterator[list[str]]:
    """The guesses of a game against each set of answers, played on to the end even if lost.

    `player` is asked once for each position, however many games reach it.
    """
    root = _Node(start, player(start))
    for answers in games:
        node, guesses, host = root, [root.guess], Secrets(answers)
        while not set(answers).issubset(guesses):
            colours = host.respond(node.game, node.guess)
            child = node.children.get(colours)
            if child is None:
                if start.sequence:
                    game = take_turn(node.game, node.guess, host)
                else:  # the same, without scoring the word a second time
                    game = node.game.after(node.guess, colours)
                child = _Node(game, player(game))
                if start.boards == 1:  # with more, games hardly ever meet
                    node.children[colours] = child
            node = child
            guesses.append(node.guess)
        yield guesses


def play_on(
    game: Game, guess: str, player: Player, answers: Container[str]
) -> Iterator[tuple[str, ...]]:
    """The guesses, from `guess` on, against each of `answers` that fits a game's only board.

    It plays as `play_all` does, but a group at a time, and a sure answer without asking.
    """
    lexicon, ids = game.lexicon, game.board().ids
    groups: dict[int, list[str]] = {}
    codes = lexicon.scorer.against(guess, ids).tolist()
    for word, code in zip(lexicon.spell(ids), codes, strict=True):
        groups.setdefault(code, []).append(word)
    for code, words in groups.items():
        if len(words) == 1:
            if words[0] in answers:
                yield (guess,) if words[0] == guess else (guess, words[0])
        elif any(word in answers for word in words):
            later = game.after(guess, decode(code, lexicon.length))
            for rest in play_on(later, player(later), player, answers):
                yield guess, *rest
