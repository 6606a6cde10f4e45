"""A verdict in words, for the window and the terminal."""

from pathlib import PurePath

from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.model.phrases import MODES, listed, percent
from guessagain.resources.translation import tr, tr_count, tr_later
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.named_games import ANY
from guessagain.solver.rules.share import share_text

SCALES = tr_later(
    "Skill is 99 for the best word, and falls with wasted guesses and the risk of losing. "
    "Luck is 50 for average colours."
)
_SKILL = (
    (95, tr_later("Masterly play.")),
    (85, tr_later("Strong play.")),
    (70, tr_later("Sound play.")),
    (50, tr_later("Loose play.")),
    (0, tr_later("Rough play.")),
)
_LUCK = (
    (80, tr_later("Very lucky.")),
    (60, tr_later("A little lucky.")),
    (40, tr_later("Ordinary luck.")),
    (20, tr_later("A little unlucky.")),
    (0, tr_later("Very unlucky.")),
)
_LUCKY_CHANCE = 0.35
"""A win is called lucky from odds of one in three. Nearer to evens, "only" would ring false."""


def headline(verdict: Verdict) -> str:
    """Such as "Won in 4. Strong play. A little unlucky."."""
    if verdict.won:
        # Translators: the number of guesses.
        result = tr("Won in {guesses}.", guesses=len(verdict.grades))
    else:
        # Translators: said of a game.
        result = tr("Lost.") if verdict.lost else tr("Unfinished.")
    skill = next(text for least, text in _SKILL if verdict.skill >= least)
    luck = next(text for least, text in _LUCK if verdict.luck >= least)
    return " ".join([result, tr(skill), tr(luck)])


def key_turn(verdict: Verdict) -> str:
    """Which turn mattered most, and why."""
    row = verdict.key_turn
    grade = verdict.grades[row]
    why = tr(
        _why_it_mattered(verdict, grade),
        turn=row + 1,
        word=capitals(grade.word),
        best=capitals(grade.best),
        risk=percent(grade.loss_chance),
        best_risk=percent(grade.best_loss_chance),
        risk_after=percent(verdict.loss_after(row)),
        waste=grade.waste,
        chance=percent(grade.split.chance),
        before=grade.likely,
        after=grade.likely_after,
    )
    flawless = not any(each.mistakes for each in verdict.grades)
    return " ".join([tr("You made no mistake."), why]) if flawless else why


def _why_it_mattered(verdict: Verdict, grade: Grade) -> str:
    if Mistake.BROKE_RULE in grade.mistakes:
        return tr_later("Turn {turn} mattered most: the rules did not allow {word}.")
    if Mistake.RISKED_LOSS in grade.mistakes:
        return tr_later(
            "Turn {turn} mattered most: the chance of losing was {risk} with {word}, and "
            "{best_risk} with {best}."
        )
    if grade.mistakes:
        return tr_later(
            "Turn {turn} mattered most: on average, {word} takes {waste:.1f} guesses more than "
            "{best}."
        )
    if is_win(grade.colours) and grade.split.chance < _LUCKY_CHANCE:
        return tr_later("Turn {turn} was a lucky win: the chance of {word} was only {chance}.")
    if is_win(grade.colours):
        return tr_later("Turn {turn} mattered most: {word} won the game.")
    if verdict.lost:
        return tr_later(
            "Turn {turn} mattered most: the colours of {word} raised the chance of losing from "
            "{risk} to {risk_after}."
        )
    if grade.likely_after >= grade.likely:
        return tr_later("Turn {turn} mattered most: {word} ruled out little.")
    if grade.luck >= 50:
        return tr_later(
            "Turn {turn} mattered most: {word} cut the likely words from {before:,} to {after:,}."
        )
    return tr_later(
        "Turn {turn} mattered most: with bad luck, {word} only cut the likely words from "
        "{before:,} to {after:,}."
    )


def count_after(grade: Grade) -> str:
    """The words that a row left, such as "5 likely, 51 rare"."""
    if rare := grade.after - grade.likely_after:
        # Translators: this count of words and the next share a narrow button.
        likely = tr_count("{count:,} likely", "{count:,} likely", grade.likely_after)
        return ", ".join([likely, tr_count("{count:,} rare", "{count:,} rare", rare)])
    return tr_count("{count:,} word", "{count:,} words", grade.after)


def against_solver(verdict: Verdict) -> str:
    """How the two games compare."""
    if not (solvers := len(verdict.solver)):
        return tr("Give the answer to see the solver's own game.")
    if not verdict.solved:
        return tr_count(
            "The solver finds it in {count} guess.",
            "The solver finds it in {count} guesses.",
            solvers,
        )
    if (more := len(verdict.grades) - solvers) > 0:
        return tr_count(
            "You took {count} guess more than the solver.",
            "You took {count} guesses more than the solver.",
            more,
        )
    if more < 0:
        return tr_count(
            "You took {count} guess fewer than the solver.",
            "You took {count} guesses fewer than the solver.",
            -more,
        )
    return tr("You took as many guesses as the solver.")


def clue_labels(clues: Clues) -> list[str]:
    """Such as "Pattern: _A_ER" and "Without: S, T"."""
    labels = {
        tr_later("First letter: {letters}"): clues.first_letter,
        tr_later("Pattern: {letters}"): clues.pattern and [clues.pattern],
        # Translators: the letters that the answer has.
        tr_later("With: {letters}"): clues.present,
        # Translators: the letters that the answer lacks.
        tr_later("Without: {letters}"): clues.absent,
        # Translators: patterns such as ___R_: the answer has an R, but not there.
        tr_later("Elsewhere: {letters}"): clues.not_at,
    }
    return [tr(label, letters=listed(letters)) for label, letters in labels.items() if letters]


def rules(played: PlayedGame) -> str:
    """What the game was graded under."""
    options = played.options
    labels = [] if options.game == ANY else [options.rules.title]
    if played.day:
        labels.append(tr("Puzzle of {day}, with past answers less likely", day=played.day))
    labels.append(tr(MODES[options.mode]))
    labels.append(tr_count("{count} guess", "{count} guesses", options.limit))
    labels += clue_labels(played.clues)
    labels.append(tr_count("{count:,} word", "{count:,} words", len(played.lexicon)))
    labels += [PurePath(path).name for path in (options.words, options.answers) if path]
    everyday = tr("The solver plays everyday words")
    labels.append(everyday if options.everyday else tr("The solver plays any word"))
    return " · ".join(labels)


def summary(played: PlayedGame, verdict: Verdict, *, high_contrast: bool = False) -> str:
    """Text to post: the grid and the scores, and no letter of any word."""
    title, _, *grid = share_text(played.game(), high_contrast=high_contrast).splitlines()
    scores = [tr("Skill {skill} · Luck {luck}", skill=verdict.skill, luck=verdict.luck)]
    if verdict.solver:
        # Translators: the number of guesses that the solver takes.
        scores.append(tr("Solver in {guesses}", guesses=len(verdict.solver)))
    rows = (
        squares
        if is_win(grade.colours)
        # Translators: a row of coloured squares, and the number of words that it left.
        else tr_count(
            "{squares} {count:,} left", "{squares} {count:,} left", grade.after, squares=squares
        )
        for squares, grade in zip(grid, verdict.grades, strict=True)
    )
    return "\n".join([title, " · ".join(scores), "", *rows])
