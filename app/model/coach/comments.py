"""What the coach says about one word. Each phrase puts a fact of an `Assessment` into words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guessagain.app.model.phrases import counted
from guessagain.solver.coach.facts import Effect
from guessagain.solver.coach.grading import Assessment, Grade
from guessagain.solver.coach.mistakes import NOTABLE_RISK, PASS_MARK, Mistake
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
_NEGLIGIBLE = 0.005
"""A smaller chance is "almost never"."""
_WORTH_A_TRY = 0.1
"""From this chance of being the answer, that is one of a word's merits."""
_CLEARLY_LIKELIER = 0.2
_FEW = 20
"""Up to this many likely words, the worst case says more to a player than the average."""


class _Contrast(NamedTuple):
    """One measure by which the best word beats the player's, as a phrase to follow each word."""

    played: str
    best: str


def comment(judged: Assessment, *, spoilers: bool = True) -> str:
    """A sentence on the word and any better one; for a `Grade`, a second on its colours.

    Without `spoilers`, for a game that is still going on, it names no word but the player's.
    """
    if judged.skill >= _EXCELLENT and not judged.objection:
        text = _praise(judged)
    else:
        contrast = _contrast(judged)
        text = _criticism(judged, contrast) + (f"; {_better(judged, contrast)}" if spoilers else "")
    return f"{text}. {_outcome(judged, spoilers)}." if isinstance(judged, Grade) else f"{text}."


def joined(words: Iterable[str]) -> str:
    """Words or letters in capitals, such as "F, H and J"."""
    return _series(map(capitals, words))


def how_often(chance: float) -> str:
    """A chance as people say it.

    >>> [how_often(chance) for chance in (0.001, 0.334, 0.4, 0.5, 0.91)]
    ['almost never', 'one time in 3', '40% of the time', 'half the time', '91% of the time']
    """
    if not _NEGLIGIBLE <= chance <= 1 - _NEGLIGIBLE:
        return {0.0: "never", 1.0: "every time"}.get(chance, "almost " + _ALMOST[chance > 0.5])
    times = round(1 / chance)
    if times == 1 or abs(times * chance - 1) > 0.05:
        return f"{chance:.0%} of the time"
    return "half the time" if times == 2 else f"one time in {times}"


_ALMOST = ("never", "always")


def _praise(judged: Assessment) -> str:
    word, effect = capitals(judged.word), judged.effect
    if _is_the_one(judged, effect):
        return f"{word} {_the_one(judged)}"
    if judged.guesses_left == 1:
        return f"{word} is as good a last try as any: it {_wins(effect)}"
    if judged.likely == 2 and effect.chance >= _WORTH_A_TRY and effect.most_left == 1:
        return f"With two {_words(judged)} left, it is right to try one of them, as {word} does"
    rank = "the best" if judged.word == judged.best else "an excellent"
    merits = _series([*_purposes(judged, effect), _leaves(judged, effect)])
    return f"{word} is {rank} {'opener' if judged.opener else 'choice'}: it {merits}"


def _criticism(judged: Assessment, contrast: _Contrast) -> str:
    if judged.objection:
        return judged.objection.removesuffix(".")
    text = f"{capitals(judged.word)} {_fault(judged, contrast)}"
    if not _riskier(judged) or judged.guesses_left == 1:
        return text
    return f"{text}, which risks losing the game {how_often(judged.loss_chance)}"


def _fault(judged: Assessment, contrast: _Contrast) -> str:
    """What the word cost, to follow the word itself."""
    found, effect = judged.mistakes, judged.effect
    if Mistake.REPEATED_WORD in found:
        return "was played before, so it tells nothing new"
    if trap := judged.trap:
        return f"tries just one of the {len(trap.words)} words in the {capitals(trap.pattern)} trap"
    slips = _series(_slips(judged))
    if Mistake.NOT_AN_ANSWER in found:
        return f"{slips}, so it can't be the answer" if slips else "can't be the answer"
    if slips:
        return slips
    if _riskier(judged) and (trap := effect.worst_trap) and judged.guesses_left > 1:
        return f"can leave you in the {capitals(trap.pattern)} trap of {len(trap.words)} words"
    if judged.skill >= PASS_MARK:
        return f"is {'a fair opener' if judged.opener else 'sound'}, but {contrast.played}"
    if effect.doubled and not judged.best_effect.doubled and judged.likely > _FEW:
        return f"spends an extra tile on {joined(effect.doubled)} and {contrast.played}"
    if not found and effect.tests and not judged.opener:
        return f"tests new letters, but {contrast.played}"
    return contrast.played


def _slips(judged: Assessment) -> Iterator[str]:
    slips = judged.slips
    if Mistake.ABSENT_LETTER in judged.mistakes:
        yield f"reuses the grey {joined(slips.absent)}"
    if Mistake.DROPPED_LETTER in judged.mistakes:
        yield f"leaves out the known {joined(slips.dropped)}"
    if Mistake.SAME_PLACE in judged.mistakes:
        places = "place" if len(slips.same_place) == 1 else "places"
        yield f"puts {joined(slips.same_place)} in the same wrong {places} again"


def _better(judged: Assessment, contrast: _Contrast) -> str:
    best, effect = capitals(judged.best), judged.best_effect
    if _is_the_one(judged, effect):
        return f"{best} {_the_one(judged)}"
    if judged.guesses_left == 1 or _much_likelier(judged):
        merits = _wins(effect)
    else:
        compared = _fault(judged, contrast).endswith(contrast.played) and not judged.objection
        result = contrast.best if compared else _leaves(judged, effect)
        merits = _series([*_purposes(judged, effect, instead_of=judged.effect), result])
    return f"{best} {merits}{_safety(judged)}"


def _safety(judged: Assessment) -> str:
    risk = judged.best_loss_chance
    if not _riskier(judged) or judged.guesses_left == 1:
        return ""
    if risk >= _NEGLIGIBLE:
        return f", and loses only {how_often(risk)}"
    sure = not risk and judged.best_effect.most_left < judged.guesses_left
    return ", for a sure win" if sure else ", for a near-certain win"


def _contrast(judged: Assessment) -> _Contrast:
    """The plainest measure that shows the best word to be better. The search's own is the last."""
    played, best, words = judged.effect, judged.best_effect, _words(judged)
    if judged.guesses_left == 1 or _much_likelier(judged):
        wins = f"fits, but {_wins(played)}" if played.chance else "can't be the answer"
        return _Contrast(wins.replace("wins", "wins only", played.chance >= _NEGLIGIBLE), "")
    if judged.likely <= _FEW and played.most_left > best.most_left:
        share = "all" if played.most_left == judged.likely else f"{played.most_left} of the"
        fewer = f"leaves at most {best.most_left}" if best.most_left > 1 else "tells them all apart"
        return _Contrast(f"can leave {share} {judged.likely} {words}", fewer)
    if _about(played.average_left) > _about(best.average_left):
        more, fewer = (f"{_about(each.average_left):,g}" for each in (played, best))
        return _Contrast(f"leaves {more} {words} on average", f"leaves {fewer}")
    slower = f"takes {judged.waste:.1f} of a guess longer on average"
    return _Contrast(slower if judged.waste >= 0.05 else "is less safe", _leaves(judged, best))


def _purposes(judged: Assessment, effect: Effect, instead_of: Effect | None = None) -> list[str]:
    """What a word is for. Of many letters, it names those that set it apart from another word."""
    purposes = ["could win"] if effect.chance >= _WORTH_A_TRY else []
    if instead_of and judged.likely > _FEW:
        gained = [letter for letter in effect.tests if letter not in instead_of.tests]
        spared = [letter for letter in instead_of.tests if letter not in effect.tests]
        if gained and spared and len(gained) < len(effect.tests):
            return [*purposes, f"tests {joined(gained)} instead of {joined(spared)}"]
    if effect.tests:
        at_once = len(effect.tests) > 1 and judged.likely <= _FEW
        return [*purposes, f"tests {joined(effect.tests)}{' at once' * at_once}"]
    return [*purposes, f"tests the place of {joined(effect.moves)}"] if effect.moves else purposes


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
        if not grade.guesses_left:
            return "It was the answer, but too late"
        return "It won the game" if grade.effect.chance > 0.5 else "With luck, it won the game"
    rare = grade.likely_after < grade.after
    left = counted(grade.likely_after, "likely word" if rare else "word")
    if grade.left and spoilers:
        left = f"{left}: {joined(grade.left)}" if rare else f"only {joined(grade.left)}"
    if grade.guesses_left == 1:
        return f"It missed, and the guesses ran out with {left.replace(':', ' left:')}" + (
            "" if ":" in left else " left"
        )
    if grade.after == grade.before or (grade.likely == 1 and grade.luck in range(45, 55)):
        return f"That still left {left.removeprefix('only ')}"
    luck = next(name for least, name in _LUCK if grade.luck >= least)
    return f"The colours were {luck}, leaving {left}"


def _is_the_one(judged: Assessment, effect: Effect) -> bool:
    return judged.likely == 1 and effect.chance > 0.5


def _the_one(judged: Assessment) -> str:
    return "is the only word that fits" if judged.before == 1 else "is the only likely word"


def _wins(effect: Effect) -> str:
    often = how_often(effect.chance)
    return f"{often} wins" if often.endswith("never") else f"wins {often}"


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


def _series(parts: Iterable[str]) -> str:
    """Such as "a, b and c". A comma sets off parts that have an "and" of their own."""
    *others, last = [*parts] or [""]
    comma = "," * any(" and " in part for part in others)
    return f"{', '.join(others)}{comma} and {last}" if others else last
