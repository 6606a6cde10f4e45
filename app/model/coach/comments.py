"""What the coach says about one word: a sentence for each lesson."""

from guessagain.app.model.phrases import percent
from guessagain.resources.translation import all_of, figure, tr, tr_later
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.lessons import Lesson
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.letters import capitals

MISTAKE_NAMES = {
    Mistake.BROKE_RULE: tr_later("Breaking a rule"),
    Mistake.REPEATED_WORD: tr_later("Playing a word twice"),
    Mistake.NOT_AN_ANSWER: tr_later("Not going for the win"),
    # Translators: a trap is three or more words that differ in one letter, such as _OIST.
    Mistake.TRAP: tr_later("Guessing inside a trap"),
    Mistake.ABSENT_LETTER: tr_later("Reusing a grey letter"),
    Mistake.DROPPED_LETTER: tr_later("Leaving out a known letter"),
    Mistake.SAME_PLACE: tr_later("Repeating a wrong place"),
    Mistake.RISKED_LOSS: tr_later("Risking a loss"),
    Mistake.WEAK_SPLIT: tr_later("Ruling out too little"),
}

# Each count that stands before a noun is 2 or more, so no sentence needs a singular.
_SENTENCES = {
    Lesson.ONLY_WORD: tr_later("{word} is the only word that fits."),
    Lesson.ONLY_LIKELY_WORD: tr_later("{word} is the only likely word."),
    Lesson.GOOD_LAST_TRY: tr_later("{word} is as good a last try as any: its chance is {chance}."),
    # Translators: a group is the words that would give a guess the same colours.
    Lesson.BEST_OPENER: tr_later(
        "{word} is the best opener: it splits the likely words into {groups:,} groups."
    ),
    # Translators: in all of the coach's sentences, {best} is a word such as FIGHT, or else your
    # translation of "the best word". Make it a subject or use it in a comparison, so both fit.
    Lesson.NEARLY_BEST: tr_later("{word} is an excellent choice, almost as good as {best}."),
    Lesson.ONE_OF_TWO: tr_later(
        "With two likely words left, it is right to try one of them, as {word} does."
    ),
    Lesson.NO_WAY_OUT: tr_later(
        "{word} is as good a try as any: this mode leaves no way out of the {trap} trap."
    ),
    Lesson.TELLS_APART: tr_later("{word} tells all {likely:,} likely words apart."),
    Lesson.SPLITS_WELL: tr_later(
        "No word does better than {word}, which splits the {likely:,} likely words into "
        "{groups:,} groups."
    ),
    Lesson.AS_GOOD_AS_ANY: tr_later("{word} is as good as any word here."),
    Lesson.REPEATED_WORD: tr_later("{word} was played before, so it tells you nothing new."),
    Lesson.TIME_TO_WIN: tr_later("{word} can't be the answer, and it was time to go for the win."),
    # Translators: {trap} is a pattern such as _OIST, and {risk} a percentage.
    Lesson.RISKY_TRAP: tr_later(
        "{word} guesses inside the {trap} trap of {trap_size} likely words, and so loses {risk} "
        "of the time."
    ),
    Lesson.TRAP: tr_later(
        "{word} guesses inside the {trap} trap of {trap_size} likely words, while {best} tests "
        "several at once."
    ),
    # Translators: {pattern} is the green letters, such as _A_ER.
    Lesson.INSIDE_PATTERN: tr_later(
        "{word} guesses inside {pattern} with {likely:,} likely words left, while {best} tests "
        "more new letters."
    ),
    # Translators: {absent} is one letter or several: "K", or "R, A and C".
    Lesson.ABSENT_LETTER: tr_later("{word} reuses {absent}, which you had already ruled out."),
    # Translators: {dropped} is one letter or several.
    Lesson.DROPPED_LETTER: tr_later("{word} leaves out {dropped}, which the answer must have."),
    # Translators: {misplaced} is one letter or several.
    Lesson.SAME_PLACE: tr_later("{word} puts {misplaced} in the wrong place again."),
    Lesson.TRAP_AHEAD: tr_later(
        "{word} can leave you with {ahead} words that differ in one letter, and loses {risk} of "
        "the time."
    ),
    # Translators: {risk} and {best_risk} are percentages.
    Lesson.RISK: tr_later("{word} loses {risk} of the time, while {best} loses {best_risk}."),
    Lesson.CANNOT_WIN: tr_later(
        "{word} can't be the answer, while {best} wins at once {best_chance} of the time."
    ),
    Lesson.LESS_LIKELY: tr_later(
        "{word} wins at once only {chance} of the time, while {best} does {best_chance} of the "
        "time."
    ),
    Lesson.NO_SPLIT: tr_later("{word} can't tell any of the {likely:,} likely words apart."),
    Lesson.WORST_CASE: tr_later(
        "{word} can leave {most} of the {likely:,} likely words, while {best} leaves {best_most} "
        "at most."
    ),
    # Translators: {doubled} is one letter or several. The averages are such as 3.5 or 230.
    Lesson.DOUBLED_LETTER: tr_later(
        "{word} doubles {doubled}, and leaves {average} likely words on average, while {best} "
        "leaves {best_average}."
    ),
    Lesson.MORE_LEFT: tr_later(
        "{word} leaves {average} likely words on average, while {best} leaves {best_average}."
    ),
    Lesson.FEWER_GROUPS: tr_later(
        "{word} splits the {likely:,} likely words into {groups:,} groups, while {best} makes "
        "{best_groups:,}."
    ),
    Lesson.RARE_WORDS_LEFT: tr_later(
        "Counting rare words too, {word} can leave {most_of_all:,}, while {best} leaves "
        "{best_most_of_all:,} at most."
    ),
    Lesson.SLOWER: tr_later(
        "{word} looks as good as {best}, but takes {waste:.2f} of a guess more in the long run."
    ),
}


def comment(judged: Assessment, *, spoilers: bool = True) -> str:
    """The lesson of a word. Without `spoilers`, for a game in play, it names no other word."""
    if judged.objection:  # the rules have a sentence for each way to break them
        return judged.objection
    played, best, trap, slips = judged.split, judged.best_split, judged.trap, judged.slips
    return tr(
        _SENTENCES[judged.lesson],
        word=capitals(judged.word),
        # Translators: it stands for {best} in the coach's sentences, never at their start.
        best=capitals(judged.best) if spoilers else tr("the best word"),
        likely=judged.likely,
        pattern=capitals(judged.pattern),
        trap=trap and capitals(trap.pattern),
        trap_size=trap and len(trap.words),
        ahead=played.worst_trap and len(played.worst_trap.words),
        absent=all_of(capitals(slips.absent)),
        dropped=all_of(capitals(slips.dropped)),
        misplaced=all_of(capitals(slips.same_place)),
        doubled=all_of(capitals(played.doubled)),
        waste=judged.waste,
        risk=percent(judged.loss_chance),
        best_risk=percent(judged.best_loss_chance),
        chance=percent(played.chance),
        best_chance=percent(best.chance),
        groups=len(played.sizes),
        best_groups=len(best.sizes),
        most=played.most_left,
        best_most=best.most_left,
        average=_about(played.average_left),
        best_average=_about(best.average_left),
        most_of_all=played.most_of_all,
        best_most_of_all=best.most_of_all,
    )


def _about(number: float) -> str:
    """To two significant figures."""
    return figure(float(f"{number:.2g}"), ",g")
