"""True statements about a known answer, none of which the board shows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from guessagain.resources.translation import none_of, tr, tr_later
from guessagain.solver import Board
from guessagain.solver.coach.facts import untried
from guessagain.solver.rules.letters import capitals

_MOST_RULED_OUT = 3


class _Wording(NamedTuple):
    sure: str
    probable: str
    """For a fact about the likeliest word, when we don't know the answer."""


_REPEAT = _Wording(
    tr_later("The answer has a repeated letter."),
    tr_later("The answer probably has a repeated letter."),
)
_NO_REPEAT = _Wording(
    tr_later("The answer has no repeated letter."),
    tr_later("The answer probably has no repeated letter."),
)
_VOWELS = (
    _Wording(tr_later("The answer has no vowel."), tr_later("The answer probably has no vowel.")),
    _Wording(tr_later("The answer has one vowel."), tr_later("The answer probably has one vowel.")),
    _Wording(
        tr_later("The answer has {vowels} vowels."),
        tr_later("The answer probably has {vowels} vowels."),
    ),
)
_AMONG = _Wording(
    # Translators: {place} counts from 1, and {first} to {last} is half of the alphabet.
    tr_later("The answer has a letter from {first} to {last} in place {place}."),
    tr_later("The answer probably has a letter from {first} to {last} in place {place}."),
)
_HAS = _Wording(
    tr_later("The answer has the letter {letter}."),
    tr_later("The answer probably has the letter {letter}."),
)
_LACKS = _Wording(
    # Translators: {letters} is "C", or "C or H".
    tr_later("The answer has no {letters}."),
    tr_later("The answer probably has no {letters}."),
)
_STARTS = _Wording(
    tr_later("The answer starts with {letter}."),
    tr_later("The answer probably starts with {letter}."),
)
_ENDS = _Wording(
    tr_later("The answer ends with {letter}."), tr_later("The answer probably ends with {letter}.")
)
_PLACED = _Wording(
    tr_later("The answer has {letter} in place {place}."),
    tr_later("The answer probably has {letter} in place {place}."),
)


class Fact(NamedTuple):
    wording: _Wording
    fields: Mapping[str, object]
    holds: Callable[[str], bool]
    letters: str = ""
    """The letters that it shows to be in the answer, or not in it."""
    place: int | None = None
    """The place whose letter it gives away."""
    aside: str = ""

    def text(self, *, sure: bool = True) -> str:
        said = tr(self.wording.sure if sure else self.wording.probable, **self.fields)
        return " ".join([said, tr(self.aside)]) if self.aside else said


class _Puzzle(NamedTuple):
    """An answer, and what the player has yet to learn of it from the board and earlier facts."""

    answer: str
    words: list[str]
    """The answer and the likely words that fit."""
    untried: list[str]
    open_places: list[int]
    alphabet: str
    vowels: str

    def after(self, fact: Fact) -> "_Puzzle":
        return self._replace(
            words=list(filter(fact.holds, self.words)),
            untried=[letter for letter in self.untried if letter not in fact.letters],
            open_places=[place for place in self.open_places if place != fact.place],
        )

    def fitting(self, fact: Fact) -> int:
        return sum(map(fact.holds, self.words))


def facts_about(answer: str, board: Board, told: Sequence[Fact] = ()) -> list[Fact]:
    """Up to three facts that add to those `told`: of its shape, of a letter and of a place."""
    lexicon = board.lexicon
    words = [*{*lexicon.spell(board.ids[: board.likely]), answer}]
    alphabet, vowels = lexicon.alphabet, ""
    if language := lexicon.language:  # it knows that Ñ comes after N, and not after Z
        alphabet = language.alphabet if set(alphabet) <= set(language.alphabet) else alphabet
        vowels = language.vowels
    puzzle = _Puzzle(answer, words, untried_letters(board), open_places(board), alphabet, vowels)
    for fact in told:
        puzzle = puzzle.after(fact)

    def merit(fact: Fact) -> tuple[bool, bool]:
        """It should rule some words out, but leave the player something to do."""
        left = puzzle.fitting(fact)
        return left < len(puzzle.words), left > 1 or fact.place is not None

    facts, said = [], [(fact.wording, fact.fields) for fact in told]
    for kind in _shapes, _letters, _places:
        if new := [fact for fact in kind(puzzle) if (fact.wording, fact.fields) not in said]:
            facts.append(max(new, key=merit))
            puzzle = puzzle.after(facts[-1])
    return facts


def untried_letters(board: Board) -> list[str]:
    return list(untried(board, board.lexicon.alphabet))


def open_places(board: Board) -> list[int]:
    """The places whose letter no green tile or clue shows."""
    placed = board.placed()
    return [place for place in range(board.lexicon.length) if place not in placed]


def has_repeat(word: str) -> bool:
    return len(set(word)) < len(word)


def _shapes(puzzle: _Puzzle) -> Iterator[Fact]:
    """Facts that name no letter of the answer."""
    answer, vowels = puzzle.answer, puzzle.vowels

    def count_vowels(word: str) -> int:
        return sum(letter in vowels for letter in word)

    repeats, count = has_repeat(answer), count_vowels(answer)
    repeat = Fact(_REPEAT if repeats else _NO_REPEAT, {}, lambda word: has_repeat(word) == repeats)
    aside = tr_later("Y doesn't count.") if "y" in answer and "y" not in vowels else ""
    wording = _VOWELS[min(count, 2)]
    number = Fact(wording, {"vowels": count}, lambda word: count_vowels(word) == count, aside=aside)
    # The board may imply these two, unless they are false of some word that fits it.
    for fact in (repeat, number) if repeats else (number, repeat):
        if puzzle.fitting(fact) < len(puzzle.words):
            yield fact
    for place in puzzle.open_places[:1]:
        middle = len(puzzle.alphabet) // 2
        half, other = puzzle.alphabet[:middle], puzzle.alphabet[middle:]
        half, other = (half, other) if answer[place] in half else (other, half)
        if len(half) > 1 and set(other).intersection(puzzle.untried):
            yield _among(half, place)


def _among(letters: str, place: int) -> Fact:
    fields = {"first": capitals(letters[0]), "last": capitals(letters[-1]), "place": place + 1}
    return Fact(_AMONG, fields, lambda word: word[place] in letters)


def _letters(puzzle: _Puzzle) -> Iterator[Fact]:
    """An untried letter that the answer has, the commonest first, or a few that it lacks."""
    counts = {letter: sum(letter in word for word in puzzle.words) for letter in puzzle.untried}
    letters = sorted(filter(counts.get, counts), key=counts.__getitem__, reverse=True)
    yield from (_has(letter) for letter in letters if letter in puzzle.answer)
    absent = [letter for letter in letters if letter not in puzzle.answer]
    if some := "".join(sorted(absent[: min(_MOST_RULED_OUT, (len(absent) + 1) // 2)])):
        yield Fact(_LACKS, {"letters": none_of(capitals(some))}, set(some).isdisjoint, some)


def _has(letter: str) -> Fact:
    return Fact(_HAS, {"letter": capitals(letter)}, lambda word: letter in word, letter)


def _places(puzzle: _Puzzle) -> Iterator[Fact]:
    return (_placed(puzzle.answer, place) for place in puzzle.open_places)


def _placed(answer: str, place: int) -> Fact:
    letter = answer[place]
    wording = {0: _STARTS, len(answer) - 1: _ENDS}.get(place, _PLACED)
    fields = {"letter": capitals(letter), "place": place + 1}
    return Fact(wording, fields, lambda word: word[place] == letter, letter, place)
