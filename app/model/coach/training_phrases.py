"""What training says, in the window and the terminal alike."""

from guessagain.app.model.coach import comments
from guessagain.app.model.coach.training import Deal, Trainer
from guessagain.app.model.phrases import MODES, counted, listed
from guessagain.app.storage.training import TrainingRecord
from guessagain.solver import Board, Game, Mode
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.facts import likely_words
from guessagain.solver.coach.grading import TOP_SCORE, Assessment
from guessagain.solver.coach.mistakes import PASS_MARK, POOR
from guessagain.solver.rules.letters import capitals

THEMES = {
    TrainingTheme.TRAP: "Escaping a trap",
    TrainingTheme.SPLIT: "Splitting many words",
    TrainingTheme.FINISH: "Finding the last word",
    TrainingTheme.MINE: "Your own worst turns",
}
WILL_RETURN = f"This position will come back on later days, until a first try scores {PASS_MARK}."
_MOST_LISTED = 80
_TASKS = {
    TrainingTheme.TRAP: "Several differ in just one letter. Test more than one of them at once.",
    TrainingTheme.SPLIT: "Find a word that narrows them down the most.",
    TrainingTheme.FINISH: "Find it.",
}


def task(deal: Deal) -> str:
    """What the player is asked to do."""
    again = "You missed this one before. " * deal.returning
    if deal.exercise.theme is TrainingTheme.MINE:
        return again + retry(deal.tempting)
    free = deal.exercise.mode is not Mode.ULTRA and deal.tempting.likely > 1
    aside = " Your word need not be a possible answer." * free
    return f"{again}{_count_left(deal.tempting)} {_TASKS[deal.exercise.theme]}{aside}"


def retry(played: Assessment) -> str:
    """The task at a turn of the player's own game."""
    wanted = "See how others compare" if played.word == played.best else "Find a better word"
    was = f"You played {capitals(played.word)} here, for skill {played.skill}."
    return f"{_count_left(played)} {was} {wanted}."


def situation(game: Game) -> str:
    """Which guess it is, and any rule that binds it."""
    parts = [f"Guess {len(game.rows) + 1} of {game.limit}"]
    if game.mode is not Mode.NORMAL:
        parts.append(MODES[game.mode])
    return " · ".join([*parts, *comments.clue_phrases(game.clues)])


def words_left(board: Board) -> str:
    """The likely words by name, or the likeliest of many."""
    words = likely_words(board)
    more = f" and {len(words) - _MOST_LISTED:,} more" * (len(words) > _MOST_LISTED)
    kind = "Words" if board.likely == board.remaining else "Likely words"
    return f"{kind} left: {listed(words[:_MOST_LISTED])}{more}."


def result(judged: Assessment) -> str:
    name = "Solved" if judged.passes else "Not quite" if judged.skill >= POOR else "Missed"
    return f"{name}: skill {judged.skill} of {TOP_SCORE}"


def explanation(judged: Assessment, tempting: Assessment) -> list[str]:
    """The comment on the player's word, which names the best, and then one on the tempting word."""
    lines = [comments.lesson(judged)]
    same_pitfall = tempting.word == judged.word or (judged.trap and judged.trap == tempting.trap)
    if not (tempting.passes or same_pitfall):
        why = comments.on_word(tempting)
        lines.append(f"To compare, {why}: skill {tempting.skill}.")
    return lines


def standing(progress: TrainingRecord, theme: TrainingTheme) -> str:
    """The player's record in one theme."""
    if not (tally := progress.tallies.get(theme)):
        return "not tried yet"
    waiting = sum(miss.exercise.theme is theme for miss in progress.missed)
    return f"{tally.solved:,} of {tally.tried:,} solved" + f", {waiting:,} to retry" * bool(waiting)


def no_more(trainer: Trainer) -> str:
    """Why nothing was dealt."""
    if trainer.theme is TrainingTheme.MINE:
        return (
            "Your journal has no mistake left to train on with this word list. "
            "Add games to it, or choose another theme."
        )
    return "No more positions of this kind turned up. Choose another theme, mode or word list."


def _count_left(judged: Assessment) -> str:
    if judged.opener and judged.likely > 100:
        return "It is the first guess."
    noun = "word" if judged.likely == judged.before else "likely word"
    return f"{counted(judged.likely, noun)} fit." if judged.likely > 1 else f"Only one {noun} fits."
