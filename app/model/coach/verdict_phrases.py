"""A verdict in words, for the window and the terminal."""

from pathlib import PurePath

from guessagain.app.model.coach.comments import clue_phrases, how_often, share_of_a_guess
from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.model.phrases import counted
from guessagain.solver import Effort
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.named_games import WORDLE
from guessagain.solver.rules.share import share_text

SCALES = (
    "Skill is 99 for the best word, and falls with wasted guesses and the risk of losing. "
    "Luck is 50 for average colours."
)
_SKILL = ((95, "masterly"), (85, "strong"), (70, "sound"), (50, "loose"), (0, "rough"))
_LUCK = (
    (80, "and very lucky"),
    (60, "with a little luck"),
    (40, "with ordinary luck"),
    (20, "and a little unlucky"),
    (0, "and very unlucky"),
)


def headline(verdict: Verdict) -> str:
    """Such as "Won in 4: strong play, and a little unlucky"."""
    skill = next(word for least, word in _SKILL if verdict.skill >= least)
    luck = next(words for least, words in _LUCK if verdict.luck >= least)
    result = (
        f"Won in {len(verdict.grades)}" if verdict.won else "Lost" if verdict.lost else "So far"
    )
    return f"{result}: {skill} play, {luck}"


def key_turn(verdict: Verdict) -> str:
    """Which turn mattered most, and why."""
    flawless = "You made no mistake. " * (not any(each.mistakes for each in verdict.grades))
    return f"{flawless}Turn {verdict.key_turn + 1} mattered most: {_why_it_mattered(verdict)}."


def _why_it_mattered(verdict: Verdict) -> str:
    grade = verdict.grades[verdict.key_turn]
    word, best = capitals(grade.word), capitals(grade.best)
    if Mistake.RISKED_LOSS in grade.mistakes:
        risk, least = (f"{each:.0%}" for each in (grade.loss_chance, grade.best_loss_chance))
        if risk != least:
            return f"the chance of losing was {risk} with {word}, and {least} with {best}"
    if grade.mistakes:
        cost = "won, but on average it costs" if is_win(grade.colours) else "cost"
        return f"{word} {cost} {share_of_a_guess(grade.waste)}, compared with {best}"
    if is_win(grade.colours):
        return f"{word} is the answer there {how_often(grade.effect.chance)}, and it was"
    if verdict.lost:
        rise = f"from {grade.loss_chance:.0%} to {verdict.loss_after(verdict.key_turn):.0%}"
        return f"the colours of {word} raised the chance of losing {rise}"
    cut = f"the likely words from {grade.likely:,} to {grade.likely_after:,}"
    if grade.likely_after >= grade.likely:
        return f"{word} ruled out little"
    return f"{word} cut {cut}" if grade.luck >= 50 else f"with bad luck, {word} only cut {cut}"


def figures(grade: Grade) -> str:
    """A turn's numbers on one line."""
    left = "Solved" if is_win(grade.colours) else f"Left: {words_left(grade)}"
    return f"Skill {grade.skill}, luck {grade.luck}. Best word: {capitals(grade.best)}. {left}."


def words_left(grade: Grade) -> str:
    """Such as "5 likely, 51 rare"."""
    rare = grade.after - grade.likely_after
    return f"{grade.likely_after:,} likely, {rare:,} rare" if rare else counted(grade.after, "word")


def against_solver(verdict: Verdict) -> str:
    """How the two games compare."""
    ours, theirs = len(verdict.solver), len(verdict.grades)
    if not ours:
        return "Give the answer to see the solver's own game."
    if not verdict.solved:
        return f"The solver finds it in {counted(ours, 'guess')}."
    taken = f"You took {counted(theirs, 'guess')}"
    if theirs == ours:
        return f"{taken}, the same as the solver."
    return f"{taken}, {abs(theirs - ours)} {'more' if theirs > ours else 'fewer'} than the solver."


def rules(played: PlayedGame) -> str:
    """What the game was graded under."""
    options, words = played.options, counted(len(played.lexicon), "word")
    parts = [f"{options.mode} mode"]
    parts += clue_phrases(played.clues)
    if options.game == WORDLE:
        parts.append("the daily puzzle, with past answers less likely")
    parts.append(f"{words} from {PurePath(options.words).name}" if options.words else words)
    if options.answers:
        parts.append(f"answers from {PurePath(options.answers).name}")
    parts.append("the solver plays " + ("everyday words" if options.everyday else "any word"))
    if options.effort is not Effort.QUICK:
        parts.append(f"{options.effort} effort")
    return f"Graded under: {'; '.join(parts)}."


def summary(played: PlayedGame, verdict: Verdict, *, high_contrast: bool = False) -> str:
    """Text to post: the grid and the scores, and no letter of any word."""
    title, _, *grid = share_text(played.game(), high_contrast=high_contrast).splitlines()
    scores = f"Skill {verdict.skill} · Luck {verdict.luck}"
    if verdict.solver:
        scores += f" · Solver in {len(verdict.solver)}"
    rows = (
        squares if is_win(grade.colours) else f"{squares} {grade.after:,} left"
        for squares, grade in zip(grid, verdict.grades, strict=True)
    )
    return "\n".join([title, scores, "", *rows])
