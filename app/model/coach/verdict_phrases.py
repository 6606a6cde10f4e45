"""A verdict and the journal's figures in words, for the window and the terminal."""

from pathlib import PurePath

from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.model.phrases import counted
from guessagain.app.options import Puzzle
from guessagain.app.storage.journal import Entry
from guessagain.app.storage.journal.figures import Comparison
from guessagain.solver import Effort
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.share import share_text

_SKILL = ((95, "Masterly"), (85, "Strong"), (70, "Sound"), (50, "Loose"), (0, "Rough"))
_LUCK = (
    (80, "and very lucky"),
    (60, "with a little luck"),
    (40, "with ordinary luck"),
    (20, "and a little unlucky"),
    (0, "and very unlucky"),
)


def headline(verdict: Verdict) -> str:
    """Such as "Strong play, and a little unlucky"."""
    skill = next(word for least, word in _SKILL if verdict.skill >= least)
    luck = next(words for least, words in _LUCK if verdict.luck >= least)
    return f"{skill} play, {luck}"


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
    if options.game is Puzzle.DAILY:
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


def score_line(entry: Entry) -> str:
    """As the game writes it: 4/6, or X/6 for a loss."""
    return f"{len(entry.rows) if entry.won else 'X'}/{entry.limit}"


def means(comparison: Comparison) -> str:
    games, player, solver = comparison
    return (
        f"You average {player:.2f} guesses and the solver {solver:.2f}, "
        f"on the same {counted(games, 'answer')}."
    )


def exported(count: int, path: PurePath) -> str:
    return f"Saved {counted(count, 'game')} in {path}."


def imported(read: int, added: int) -> str:
    known = f" The journal already had {read - added:,}." if read > added else ""
    return f"Added {counted(added, 'game')}.{known}"
