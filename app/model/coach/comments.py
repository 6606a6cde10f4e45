"""What the coach says about one word. Each phrase puts one fact of an `Assessment` into words."""

from collections.abc import Iterable

from guessagain.app.model.phrases import counted, percent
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
    Mistake.SAME_PLACE: "Trying a letter in the same wrong place",
    Mistake.RISKED_LOSS: "Risking a loss",
    Mistake.WEAK_SPLIT: "Leaving too many words",
}
_STRONG = 95
_LUCK = ((85, "Very lucky"), (65, "Lucky"), (36, "Ordinary"), (16, "Unlucky"), (0, "Very unlucky"))
_NEAR_CERTAIN = 0.005
_WORTH_A_TRY = 0.05
"""From this chance of being the answer, it is part of a word's merit."""


def comment(judged: Assessment, *, spoilers: bool = True) -> str:
    """A sentence on the word and any better one; for a `Grade`, a second on its colours.

    Without `spoilers`, for a game that is still going on, it names no word but the player's.
    """
    better = f"; {_better(judged)}" if spoilers else ""
    if judged.objection:
        word = judged.objection.removesuffix(".") + better
    elif judged.skill >= _STRONG:
        word = _praise(judged)
    else:
        word = f"{capitals(judged.word)} {_fault(judged)}{_risk(judged)}{better}"
    return f"{word}. {_outcome(judged, spoilers)}" if isinstance(judged, Grade) else f"{word}."


def joined(words: Iterable[str], conjunction: str = "and") -> str:
    """Words or letters in capitals, such as "F, H and J"."""
    return _series(map(capitals, words), conjunction)


def _praise(judged: Assessment) -> str:
    word, effect = capitals(judged.word), judged.effect
    if judged.likely == 1 and effect.chance > 0.5:
        return f"{word} is the only {'word that fits' if judged.before == 1 else 'likely word'}"
    if judged.guesses_left == 1:
        return f"{word} is as good a last try as any, with a {percent(effect.chance)} chance"
    if judged.likely == 2 and effect.chance >= _WORTH_A_TRY and effect.most_left == 1:
        return f"With two {_words(judged)} left, going for the win with {word} is right"
    rank = "the best" if judged.word == judged.best else "an excellent"
    return (
        f"{word} is {rank} {'opener' if judged.opener else 'choice'}: it {_merits(judged, effect)}"
    )


def _fault(judged: Assessment) -> str:
    """What the word cost, to follow the word itself."""
    found, effect = judged.mistakes, judged.effect
    if Mistake.REPEATED_WORD in found:
        return "has been played already"
    if judged.trap:
        return (
            f"tries the {len(judged.trap.words)} {capitals(judged.trap.pattern)} words one by one"
        )
    slip = _series(_slips(judged))
    if Mistake.NOT_AN_ANSWER in found:
        return f"{slip}, so it can't be the answer" if slip else "can't be the answer"
    if slip:
        return slip
    if judged.guesses_left == 1 or (effect.chance and judged.likely == 1):
        return f"fits, but has only a {percent(effect.chance)} chance"
    if Mistake.RISKED_LOSS in found and (trap := effect.worst_trap):
        return f"can leave you stuck among {len(trap.words)} {capitals(trap.pattern)} words"
    fair = "is a fair opener, and " if judged.opener else "is sound, and "
    return (fair if judged.skill >= PASS_MARK else "") + _leaves(judged, effect)


def _slips(judged: Assessment) -> Iterable[str]:
    slips = judged.slips
    if Mistake.ABSENT_LETTER in judged.mistakes:
        yield f"reuses the grey {joined(slips.absent)}"
    if Mistake.DROPPED_LETTER in judged.mistakes:
        yield f"leaves out the known {joined(slips.dropped)}"
    if Mistake.SAME_PLACE in judged.mistakes:
        yield f"keeps {joined(slips.same_place)} in the wrong place"


def _risk(judged: Assessment) -> str:
    if not _riskier(judged) or judged.guesses_left == 1:
        return ""
    return f", with a {percent(judged.loss_chance)} chance of losing"


def _better(judged: Assessment) -> str:
    best, effect = capitals(judged.best), judged.best_effect
    if judged.likely == 1 and effect.chance > 0.5:
        return f"{best} is the only {'word that fits' if judged.before == 1 else 'likely word'}"
    if judged.guesses_left == 1 or Mistake.NOT_AN_ANSWER in judged.mistakes:
        return f"{best} has a {percent(effect.chance)} chance of being it"
    safer = ""
    if _riskier(judged):
        risk = judged.best_loss_chance
        sure = "an all but sure win" if risk else "a sure win"
        safer = f", for {sure}" if risk < _NEAR_CERTAIN else f", which cuts that to {percent(risk)}"
    return f"{best} {_merits(judged, effect)}{safer}"


def _merits(judged: Assessment, effect: Effect) -> str:
    parts = []
    if effect.chance >= _WORTH_A_TRY:
        parts.append("could be the answer")
    if effect.tests:
        parts.append(f"tests {joined(effect.tests)}")
    return _series([*parts, _leaves(judged, effect)])


def _leaves(judged: Assessment, effect: Effect) -> str:
    if effect.most_left <= 1:
        return f"tells the {judged.likely} {_words(judged)} apart"
    return f"leaves {effect.average_left:.1f} {_words(judged)} on average"


def _outcome(grade: Grade, spoilers: bool) -> str:
    if is_win(grade.colours):
        return "Solved!"
    left = joined(grade.left * spoilers) or counted(grade.likely_after, "likely word")
    luck = next(name for least, name in _LUCK if grade.luck >= least)
    return f"{luck} colours left {left}."


def _riskier(judged: Assessment) -> bool:
    return judged.loss_chance - judged.best_loss_chance >= NOTABLE_RISK


def _words(judged: Assessment) -> str:
    return "words" if judged.likely == judged.before else "likely words"


def _series(parts: Iterable[str], conjunction: str = "and") -> str:
    *others, last = [*parts] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last
