"""What training says, in the window and the terminal alike."""

from collections.abc import Sequence

from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.training import Attempt, Deal, Trainer
from guessagain.app.model.coach.verdict_phrases import clue_labels
from guessagain.app.model.phrases import MODES, listed
from guessagain.app.storage.training import TrainingRecord
from guessagain.resources.translation import tr, tr_count, tr_later
from guessagain.solver import Board, Game, Mode
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.facts import likely_words
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.mistakes import PASS_MARK, POOR
from guessagain.solver.rules.letters import capitals

THEMES = {
    TrainingTheme.TRAP: tr_later("Escaping a trap"),
    TrainingTheme.SPLIT: tr_later("Splitting many words"),
    TrainingTheme.FINISH: tr_later("Finding the last word"),
    TrainingTheme.MINE: tr_later("Your own worst turns"),
}
_MOST_LISTED = 80
_TASKS = {
    TrainingTheme.TRAP: tr_later(
        "Several differ in just one letter. Test more than one of them at once."
    ),
    TrainingTheme.SPLIT: tr_later("Find a word that narrows them down the most."),
    # Translators: "it" is the one word that fits.
    TrainingTheme.FINISH: tr_later("Find it."),
}


def task(deal: Deal) -> str:
    """What the player is asked to do."""
    theme, sentences = deal.exercise.theme, []
    if deal.returning:
        sentences.append(tr("You missed this one before."))
    if theme is TrainingTheme.MINE:
        return " ".join([*sentences, retry(deal.tempting)])
    sentences += [_how_many_fit(deal.tempting), tr(_TASKS[theme])]
    if deal.exercise.mode is not Mode.ULTRA and deal.tempting.likely > 1:
        sentences.append(tr("Your word need not be a possible answer."))
    return " ".join(sentences)


def retry(played: Assessment) -> str:
    """The task at a turn of the player's own game."""
    was = tr(
        "You played {word} here, for skill {skill}.", word=capitals(played.word), skill=played.skill
    )
    best = played.word == played.best
    wanted = tr("See how other words compare.") if best else tr("Find a better word.")
    return " ".join([_how_many_fit(played), was, wanted])


def situation(game: Game) -> str:
    """Which guess it is, and any rule that binds it."""
    labels = [tr("Guess {number} of {limit}", number=len(game.rows) + 1, limit=game.limit)]
    if game.mode is not Mode.NORMAL:
        labels.append(tr(MODES[game.mode]))
    return " · ".join([*labels, *clue_labels(game.clues)])


def likely_by_name(board: Board) -> str:
    """The likely words, or the likeliest of many."""
    words = likely_words(board)
    named = listed(words[:_MOST_LISTED])
    if (more := len(words) - _MOST_LISTED) > 0:
        return tr("Likely words: {words} and {more:,} more.", words=named, more=more)
    return tr("Likely words: {words}.", words=named)


def result(judged: Assessment) -> str:
    if judged.passes:
        return tr("Solved: skill {skill}", skill=judged.skill)
    if judged.skill >= POOR:
        return tr("Not quite: skill {skill}", skill=judged.skill)
    return tr("Missed: skill {skill}", skill=judged.skill)


def explanation(judged: Assessment, tempting: Assessment) -> list[str]:
    """The lesson of the player's word, and the best word. Who found it hears of the pitfall."""
    if judged.best != judged.word:
        return [comment(judged), tr("The best word is {word}.", word=capitals(judged.best))]
    if tempting.passes:
        return [comment(judged)]
    # Translators: {sentence} is the coach's comment on a word that the player might have tried.
    return [comment(judged), tr("To compare: {sentence}", sentence=comment(tempting))]


def will_return() -> str:
    return tr(
        "This position will come back on later days, until a first try scores {skill}.",
        skill=PASS_MARK,
    )


def set_result(attempts: Sequence[Attempt]) -> list[str]:
    """How a set went: a heading, and then a line for each position that was missed."""
    solved = sum(attempt.solved for attempt in attempts)
    lines = [tr("You solved {solved} of {tried}.", solved=solved, tried=len(attempts))]
    if skills := [attempt.judged.skill for attempt in attempts if attempt.judged]:
        mean = round(sum(skills) / len(skills))
        lines.append(tr("Your words had skill {skill} on average.", skill=mean))
    for number, (deal, judged) in enumerate(attempts, 1):
        if not (judged and judged.passes):
            text = tr("The best word is {word}.", word=capitals(deal.tempting.best))
            text = comment(judged) if judged else text
            lines.append(tr("Position {number}: {sentence}", number=number, sentence=text))
    return lines


def standing(progress: TrainingRecord, theme: TrainingTheme) -> str:
    """The player's record in one theme."""
    if not (tally := progress.tallies.get(theme)):
        return tr("not tried yet")
    if waiting := sum(miss.exercise.theme is theme for miss in progress.missed):
        # Translators: three counts of training positions, beside a theme. Keep it short.
        return tr(
            "{solved:,} of {tried:,} solved, {waiting:,} to retry",
            solved=tally.solved,
            tried=tally.tried,
            waiting=waiting,
        )
    return tr("{solved:,} of {tried:,} solved", solved=tally.solved, tried=tally.tried)


def no_more(trainer: Trainer) -> str:
    """Why nothing was dealt."""
    if trainer.theme is TrainingTheme.MINE:
        return tr(
            "Your journal has no mistake left to train on with this word list. "
            "Add games to it, or choose another theme."
        )
    return tr("No more positions of this kind turned up. Choose another theme, mode or word list.")


def _how_many_fit(judged: Assessment) -> str:
    if judged.opener and judged.likely > 100:
        return tr("It is the first guess.")
    if judged.likely == judged.before:
        return tr_count("Only one word fits.", "{count:,} words fit.", judged.likely)
    return tr_count("Only one likely word fits.", "{count:,} likely words fit.", judged.likely)
