"""What the main window says: its headline, and the notices and offers under it."""

from functools import lru_cache

from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.model import phrases
from guessagain.app.model.moves import AcceptRepair, AddWords, ConfirmDoubts, ShowSuggestions
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.solver import Advice, Game
from guessagain.solver.rules.letters import capitals

_FIXES, _MISSING_WORDS = 3, 2


def headline(controller: Controller) -> tuple[str, str]:
    """The large line that says how the game stands, and a small one under it if any."""
    session = controller.session
    game = session.game
    if game.won:
        return phrases.result(game), ""
    if session.state.waiting:
        return (f"Colour board {game.boards_in_view}" if game.sequence else "Colour the rows"), ""
    if not game.open_boards:
        return "No word fits", ""
    if session.hints_only:
        counting = controller.settings.count_with_hints
        return (f"Hints only: {phrases.words_left(game)}" if counting else "Hints only"), ""
    if game.boards > 1:
        turn = "" if game.lost else f"Guess {len(game.rows) + 1} of {game.limit}"
        return phrases.words_left(game), turn
    board = game.board()
    return phrases.words_left(game), phrases.likely_and_rare(board)


def pressing(
    controller: Controller, headline: str, notices: list[Notice]
) -> tuple[str, list[Notice]]:
    """Only the news that the player must not miss, for a window with no room for the rest."""
    session = controller.session
    if session.hints_only or session.state.waiting:
        return "", notices
    if session.game.won:
        return headline, []
    urgent = [notice for notice in notices if notice.warning or notice.offers]
    return ("" if urgent or session.game.open_boards else headline), urgent


def told(controller: Controller) -> list[Notice]:
    """The notices about the player's last action, with the list's path cut to its file name."""
    path = controller.session.setup.file.path
    return [n._replace(text=n.text.replace(str(path), path.name)) for n in controller.notices]


def notices(controller: Controller) -> list[Notice]:
    """All that the window has to say, the most pressing first."""
    session = controller.session
    game, state = session.game, session.state
    said = [*filter(None, [controller.watch_trouble]), *told(controller)]
    if state.doubts:
        offer = Offer("The marked tiles are right", ConfirmDoubts())
        text = "The picture was unclear. Check the marked tiles, and correct any that are wrong."
        said.insert(0, Notice(text, (offer,), warning=True))
    review = Offer("Review this game", "review")
    if game.won:
        by_itself = "The next game starts when your board is empty."
        next_game = by_itself if controller.watching else "Press Enter for a new game."
        return [Notice(next_game, (review,)), *said]
    if state.waiting:
        return [Notice("Click the tiles to match your game, then press guess again."), *said]
    if game.lost:
        said.insert(0, Notice(phrases.result(game), (review,), warning=True))
    if (word := session.position.word) and (objection := game.objection(word)):
        said.append(Notice(objection, warning=True))
    if failure := controller.scheduler.failure:
        said.append(Notice(failure, (Offer("Try again", "retry"),), warning=True))
    said += _way_out(controller) + _progress(controller)
    said += _hints(controller) if session.hints_only else _advice(controller)
    # A newcomer must learn what to do, even if they are offered their language at the same time.
    unhurried = not (state.rows or session.hints_only or any(each.warning for each in said))
    return said + _next_step(controller) if not said or (unhurried and len(said) == 1) else said


def _next_step(controller: Controller) -> list[Notice]:
    state = controller.session.state
    if controller.watching:
        return [Notice("Watching your game. Just play there: the next word appears here.")]
    if state.draft.own:
        return [Notice("Set its colours and press guess again, or type your next word.")]
    if state.clues and not state.rows:
        return [Notice("Play the word on the board, or pick one that fits from the list.")]
    if not state.rows:
        return [Notice("Play this word, click its tiles to match your game, then guess again.")]
    return []


def _progress(controller: Controller) -> list[Notice]:
    progress = controller.scheduler.progress if controller.scheduler.searching else None
    if progress is None or controller.session.hints_only:
        return []
    text = f"Searching: {int(100 * progress.done)}% done." if progress.done else "Searching…"
    best = progress.best and capitals(progress.best.word)
    offers = (Offer(f"Stop, and take the best so far: {best}", "hurry"),) if best else ()
    return [
        Notice(text, offers),
        Notice("No sure win exists." * progress.no_sure_win, warning=True),
    ]


def _advice(controller: Controller) -> list[Notice]:
    session, explanation = controller.session, controller.scheduler.explanation
    said = []
    if session.game.boards > 1 and (purpose := view_state.purpose(session)):
        said.append(Notice(f"{capitals(session.position.word)} {purpose}."))
    figures = (explanation and explanation.own_word) or session.advice
    if figures and not session.game.lost and (risk := phrases.risk(figures.loss_chance)):
        said.append(Notice(risk, warning=True))
    return said


@lru_cache(maxsize=1)
def _hints_for(game: Game, advice: Advice | None) -> list[str]:
    from guessagain.app.model.coach.hints import hints_for  # late: start-up has no need of it

    return hints_for(game, advice)


def _hints(controller: Controller) -> list[Notice]:
    session = controller.session
    given = session.state.hints
    hints = _hints_for(session.game, session.advice)[:given] if given else []
    if controller.settings.hints_only:
        offers: tuple[Offer, ...] = ()
    else:
        offers = (Offer("Show the suggestions again", ShowSuggestions()),)
    how = "" if session.game.rows and hints else "Type your word and colour it, then press hint."
    return [*map(Notice, hints), Notice(how, offers)]


def _way_out(controller: Controller) -> list[Notice]:
    session, findings = controller.session, controller.scheduler.findings
    if controller.still_clicking or not (findings and findings.troubles):
        return []
    trouble = findings.troubles[0]
    if session.hints_only and not trouble.stuck:
        return []
    text = trouble.summary(session.game)
    if trouble.stuck and session.game.boards == 1:  # the headline has said that no word fits
        text = " ".join(trouble.contradictions[:2]) or _what_to_check(session.game)
    contrast = controller.settings.high_contrast
    offers = (
        Offer(phrases.in_palette(label, high_contrast=contrast), accept)
        for label, accept in _offers(trouble)
    )
    return [Notice(phrases.in_palette(text, high_contrast=contrast), (*offers,), trouble.stuck)]


def _what_to_check(game: Game) -> str:
    if not game.rows:
        return "Check the clues." if game.clues else "Your word list is empty."
    return f"Check the {'clues and the ' * bool(game.clues)}colours. Any tile can be clicked."


def _offers(trouble: Trouble) -> list[Offer]:
    """The ways out of a dead end. A missing word needs no wrong click, so it comes first."""
    return [
        Offer(f"Add {capitals(word)} to the list: it fits", AddWords((word,)))
        for word in trouble.missing_words[:_MISSING_WORDS]
    ] + [
        Offer(phrases.question(fix), AcceptRepair(trouble.board, fix.changes))
        for fix in trouble.repairs[: _FIXES if trouble.stuck else 1]
        if len(fix.changes) <= len(trouble.repairs[0].changes)
    ]
