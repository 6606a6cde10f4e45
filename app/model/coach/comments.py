"""What the coach says about one word. Each phrase puts a fact of an `Assessment` into words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guessagain.app.model.phrases import counted, joined
from guessagain.solver.coach.facts import Effect
from guessagain.solver.coach.grading import Assessment, Grade
from guessagain.solver.coach.mistakes import NOTABLE_RISK, Mistake
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals

MISTAKE_NAMES = {
    Mistake.REPEATED_WORD: "Playing a word twice",
    Mistake.NOT_AN_ANSWER: "Not going for the win",
    Mistake.TRAP: "Guessing inside a trap",
    Mistake.ABSENT_LETTER: "Reusing a grey letter",
    Mistake.DROPPED_LETTER: "Leaving out a known letter",
    Mistake.SAME_PLACE: "Repeating a wrong place",
    Mistake.RISKED_LOSS: "Risking a loss",
    Mistake.WEAK_SPLIT: "Ruling out too little",
}
_EXCELLENT = 95
_LUCK = ((85, "very lucky"), (65, "lucky"), (36, "average"), (16, "unlucky"), (0, "very unlucky"))
_SHARES = {
    1 / 10: "a tenth of a guess",
    1 / 5: "a fifth of a guess",
    1 / 3: "a third of a guess",
    1 / 2: "half a guess",
    3 / 4: "three quarters of a guess",
    1: "a whole guess",
}
_NEGLIGIBLE = 0.005
"""A smaller chance is "almost never"."""
_WORTH_A_TRY = 0.1
"""From this chance of being the answer, that is one of a word's merits."""
_CLEARLY_LIKELIER = 0.2
_CLEARLY_MORE = 1.12
"""The least ratio of two averages that still shows when they are rounded."""
_FEW = 20
"""Up to this many likely words, the worst case says more to a player than the average."""


class _Contrast(NamedTuple):
    """How the best word beats the player's, as a phrase to follow each word."""

    played: str
    best: str


def comment(grade: Grade, *, spoilers: bool = True) -> str:
    """A sentence on the word and any clearly better one, and a second on its colours.

    Without `spoilers`, for a game that is still going on, it names no word but the player's.
    """
    text = on_word(grade)
    if spoilers and not _is_excellent(grade):
        text += f"; {capitals(grade.best)} {_on_best(grade)}"
    return f"{text}. {_outcome(grade, spoilers)}."


def lesson(judged: Assessment) -> str:
    """For training: a sentence on the word, and one on the best word unless it was found."""
    if judged.best == judged.word:
        return f"{on_word(judged)}."
    return f"{on_word(judged)}. The best word is {capitals(judged.best)}: it {_on_best(judged)}."


def on_word(judged: Assessment) -> str:
    """What the player's word does well or costs, as a sentence without its full stop."""
    if _is_excellent(judged):
        return _praise(judged)
    return f"{capitals(judged.word)} {_contrast(judged).played}{_danger(judged)}"


def _on_best(judged: Assessment) -> str:
    if _is_excellent(judged):
        return _merits(judged, judged.best_effect)
    return _contrast(judged).best + _safety(judged)


def clue_phrases(clues: Clues) -> list[str]:
    """Such as "pattern _A_ER", "with T" and "without S"."""
    parts = {
        "first letter": clues.first_letter,
        "pattern": clues.pattern and [clues.pattern],
        "with": clues.present,
        "without": clues.absent,
    }
    return [f"{name} {joined(letters)}" for name, letters in parts.items() if letters]


def how_often(chance: float) -> str:
    """A chance as people say it.

    >>> [how_often(chance) for chance in (0.001, 0.334, 0.4, 0.5, 0.91)]
    ['almost never', 'one time in 3', '40% of the time', 'half the time', '91% of the time']
    """
    if not _NEGLIGIBLE <= chance <= 1 - _NEGLIGIBLE:
        return "almost " * (0 < chance < 1) + ("always" if chance > 0.5 else "never")
    times = round(1 / chance)
    if times == 1 or abs(times * chance - 1) > 0.05:
        return f"{chance:.0%} of the time"
    return "half the time" if times == 2 else f"one time in {times}"


def share_of_a_guess(waste: float) -> str:
    """The nearest round fraction, such as "about half a guess"."""
    return "about " + _SHARES[min(_SHARES, key=lambda share: abs(share - waste))]


def _praise(judged: Assessment) -> str:
    word, effect = capitals(judged.word), judged.effect
    if _is_the_one(judged, effect):
        return f"{word} {_merits(judged, effect)}"
    if judged.guesses_left == 1:
        return f"{word} is as good a last try as any: it {_odds(effect)}"
    if judged.likely == 2 and effect.chance >= _WORTH_A_TRY and effect.most_left == 1:
        return f"With two {_words(judged)} left, it is right to try one of them, as {word} does"
    if judged.cornered and judged.trap:
        pattern = capitals(judged.trap.pattern)
        return f"{word} is as good a try as any: the mode leaves no way out of the {pattern} trap"
    rank = "the best" if judged.word == judged.best else "an excellent"
    kind = "opener" if judged.opener else "choice"
    return f"{word} is {rank} {kind}: it {_merits(judged, effect)}"


def _merits(judged: Assessment, effect: Effect, leaves: str = "") -> str:
    """What a good word does. `leaves` says what it leaves, if the sentence has said of what."""
    if _is_the_one(judged, effect):
        return "is the only word that fits" if judged.before == 1 else "is the only likely word"
    if judged.guesses_left == 1:
        return _odds(effect)
    return _clauses([*_purposes(judged, effect), leaves or _leaves(judged, effect)])


def _contrast(judged: Assessment) -> _Contrast:
    """The word's plainest fault. If it has none, the plainest measure on which the best wins."""
    played, best = judged.effect, judged.best_effect
    likelier = _much_likelier(judged) and not _is_the_one(judged, best)
    merits = _odds(best) if likelier else _merits(judged, best)
    if fault := _fault(judged):
        return _Contrast(fault, merits)
    sound = f"is {'a fair opener' if judged.opener else 'sound'}, but " * judged.passes
    sizes = None if judged.guesses_left == 1 or _much_likelier(judged) else _sizes(judged)
    if sizes:
        return _Contrast((sound or _aim(judged)) + sizes.played, _merits(judged, best, sizes.best))
    if best.chance > played.chance and (best.chance >= _WORTH_A_TRY or judged.guesses_left == 1):
        fits = sound or "fits, but " * bool(played.chance)
        odds = merits if _is_the_one(judged, best) else _odds(best)
        return _Contrast(fits + _odds(played, only=True), odds)
    slower = f"costs {share_of_a_guess(judged.waste)} in the long run"  # only the search sees why
    return _Contrast(sound + (slower if judged.waste >= 0.03 else "is less safe"), merits)


def _aim(judged: Assessment) -> str:
    """How a word uses its tiles, to go before what it leaves."""
    played = judged.effect
    if played.doubled and not judged.best_effect.doubled and judged.likely > _FEW:
        return f"spends an extra tile on {joined(played.doubled)}, and "
    on_purpose = played.tests and not (played.chance or judged.mistakes)
    return "tests new letters, but " if on_purpose else ""


def _sizes(judged: Assessment) -> _Contrast | None:
    """What each word leaves, by the first measure that clearly favours the best."""
    played, best, words = judged.effect, judged.best_effect, _words(judged)
    if judged.likely <= _FEW and played.most_left > best.most_left:
        return _worst_cases(played.most_left, best.most_left, judged.likely, words)
    if played.average_left > _CLEARLY_MORE * best.average_left and best.average_left >= 1:
        more, fewer = (f"{_about(each.average_left):,g}" for each in (played, best))
        return _Contrast(f"leaves {more} {words} on average", f"leaves {fewer}")
    if judged.before <= _FEW and played.most_of_all > best.most_of_all:
        return _worst_cases(played.most_of_all, best.most_of_all, judged.before, "words that fit")
    return None


def _worst_cases(played: int, best: int, count: int, words: str) -> _Contrast:
    share = "all" if played == count else f"{played} of the"
    fewer = f"leaves at most {best}" if best > 1 else "tells them all apart"
    return _Contrast(f"can leave {share} {count} {words}", fewer)


def _fault(judged: Assessment) -> str:
    """A fault that the player could have seen on the board, or else nothing."""
    found = judged.mistakes
    if judged.objection:
        return judged.objection.removeprefix(capitals(judged.word)).strip(" .")
    if Mistake.REPEATED_WORD in found:
        return "was played before, so it tells nothing new"
    if Mistake.TRAP in found and (trap := judged.trap):
        listed = judged.word in trap.words
        tried = f"just one of the {len(trap.words)} words" if listed else "a rare word"
        return f"tries {tried} in the {capitals(trap.pattern)} trap"
    slips = _clauses(_slips(judged))
    if Mistake.NOT_AN_ANSWER in found:
        return f"{slips}, so it can't be the answer" if slips else "can't be the answer"
    trap = judged.effect.worst_trap
    if trap and len(trap.words) >= judged.guesses_left > 1 and _riskier(judged) and not slips:
        return f"can leave you in the {capitals(trap.pattern)} trap of {len(trap.words)} words"
    return slips


def _slips(judged: Assessment) -> Iterator[str]:
    slips = judged.slips
    if Mistake.ABSENT_LETTER in judged.mistakes:
        yield f"reuses the grey {joined(slips.absent)}"
    if Mistake.DROPPED_LETTER in judged.mistakes:
        yield f"leaves out the known {joined(slips.dropped)}"
    if Mistake.SAME_PLACE in judged.mistakes:
        places = "place" if len(slips.same_place) == 1 else "places"
        yield f"puts {joined(slips.same_place)} in the same wrong {places} again"


def _danger(judged: Assessment) -> str:
    """The chance of losing, if the word raises it. On the last guess, its odds have said so."""
    if not _riskier(judged) or judged.guesses_left == 1 or judged.objection:
        return ""
    return f", which loses the game {how_often(judged.loss_chance)}"


def _safety(judged: Assessment) -> str:
    risk = judged.best_loss_chance
    if not _danger(judged):
        return ""
    if risk >= _NEGLIGIBLE:
        return f", losing only {how_often(risk)}"
    sure = not risk and judged.best_effect.most_left < judged.guesses_left
    return ", for a sure win" if sure else ", for a near-certain win"


def _purposes(judged: Assessment, effect: Effect) -> Iterator[str]:
    """What a word is for. Of many letters, it names those that set it apart from the player's."""
    if effect.chance >= _WORTH_A_TRY:
        yield "could be the answer"
    gained = [letter for letter in effect.tests if letter not in judged.effect.tests]
    spared = [letter for letter in judged.effect.tests if letter not in judged.best]
    if judged.likely > _FEW and gained and spared and len(gained) < len(effect.tests):
        yield f"tests {joined(gained)} instead of {joined(spared)}"
    elif len(effect.tests) > 1:
        yield f"tests {joined(effect.tests)}{' at once' * (judged.likely <= _FEW)}"
    elif effect.moves:
        new = f"{capitals(effect.tests)} and " * bool(effect.tests)
        yield f"tests {new}the place of {joined(effect.moves)}"
    elif effect.tests:
        yield f"tests {capitals(effect.tests)}"


def _leaves(judged: Assessment, effect: Effect) -> str:
    """What a word leaves, as a phrase that can stand alone."""
    words = _words(judged)
    if judged.likely == 1:
        return "guards against the rare words that also fit"
    if effect.most_left <= 1:
        return f"tells {'the two' if judged.likely == 2 else f'all {judged.likely}'} {words} apart"
    if judged.likely <= _FEW:
        return f"leaves at most {effect.most_left} of the {judged.likely} {words}"
    return f"leaves {_about(effect.average_left):,g} {words} on average"


def _outcome(grade: Grade, spoilers: bool) -> str:
    if is_win(grade.colours):
        return _win(grade)
    rare = grade.likely_after < grade.after
    left = counted(grade.likely_after, "likely word" if rare else "word")
    if spoilers and len(grade.left) == 1 and rare:
        left = f"{joined(grade.left)} as the only likely word"
    elif spoilers and grade.left:
        left = f"{left}: {joined(grade.left)}" if rare else f"only {joined(grade.left)}"
    if grade.guesses_left == 1:
        return f"It missed and the game was lost, leaving {left}"
    if grade.after == grade.before or _is_the_one(grade, grade.best_effect):
        return f"That still left {left.removeprefix('only ')}"
    luck = next(name for least, name in _LUCK if grade.luck >= least)
    return f"The colours were {luck}, leaving {left}"


def _win(grade: Grade) -> str:
    chance = grade.effect.chance
    if not grade.guesses_left:
        return "It was the answer, but too late"
    if chance > 0.5:
        return "It won the game"
    return "It won the game, with " + ("a little luck" if chance > 0.3 else "a lot of luck")


def _is_excellent(judged: Assessment) -> bool:
    return judged.skill >= _EXCELLENT and not judged.objection


def _is_the_one(judged: Assessment, effect: Effect) -> bool:
    return judged.likely == 1 and effect.chance > 0.5


def _odds(effect: Effect, *, only: bool = False) -> str:
    """How likely a word is to be the answer."""
    if not effect.chance:
        return "can't be the answer"
    often = how_often(effect.chance)
    if often.endswith(("never", "always")):
        return f"is {often} the answer"
    return f"is the answer {'only ' * only}{often}"


def _much_likelier(judged: Assessment) -> bool:
    """Whether the best word's chief merit is its chance of being the answer."""
    played, best = judged.effect, judged.best_effect
    splits_as_well = judged.likely <= 2 or played.most_left <= best.most_left
    return splits_as_well and best.chance - played.chance >= _CLEARLY_LIKELIER


def _riskier(judged: Assessment) -> bool:
    return judged.loss_chance - judged.best_loss_chance >= NOTABLE_RISK


def _words(judged: Assessment) -> str:
    return "words" if judged.likely == judged.before else "likely words"


def _about(number: float) -> float:
    """To two significant figures."""
    return float(f"{number:.2g}")


def _clauses(parts: Iterable[str]) -> str:
    """Such as "a, b, and c". The last comma keeps them apart from the "and" within a part."""
    *others, last = [*parts] or [""]
    return ", ".join([*others, f"and {last}"]) if others else last
