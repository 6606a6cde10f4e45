"""What the main window says: its headline, and the notices and offers under it."""

from functools import lru_cache

from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.model import phrases
from guessagain.app.model.moves import AcceptRepair, AddWords, ConfirmDoubts, ShowSuggestions
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.resources import translation
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import Advice, Game
from guessagain.solver.rules.letters import capitals

_FIXES, _MISSING_WORDS = 3, 2


def headline(controller: Controller) -> tuple[str, str]:
    """The large line that says how the game stands, and a small remark beside it if any."""
    session = controller.session
    game = session.game
    if game.won:
        return phrases.result(game), ""
    if session.needs_first_letter:
        return tr("First letter and length?"), ""
    if session.state.waiting and game.sequence:
        return tr("Colour board {board}", board=game.boards_in_view), ""
    if session.state.waiting:
        return tr("Colour the rows"), ""
    if not game.open_boards:
        return tr("No word fits"), ""
    if session.hints_only:
        counting = controller.settings.count_with_hints
        return tr("Hints only"), _count(game)[0] if counting else ""
    return _count(game)


def _count(game: Game) -> tuple[str, str]:
    """What is left, and a detail to go beside that."""
    if game.boards > 1:
        turn = tr("guess {turn} of {limit}", turn=len(game.rows) + 1, limit=game.limit)
        return phrases.count_left(game), "" if game.lost else turn
    likely, rare = game.board().likely, game.board().remaining - game.board().likely
    if not rare:
        return phrases.count_left(game), ""
    return (
        tr_count("{count:,} likely word", "{count:,} likely words", likely),
        # Translators: this stands beside "25 likely words", and counts words too.
        tr_count("+ {count:,} rare", "+ {count:,} rare", rare),
    )


def spoken(controller: Controller) -> str:
    """The word to play and how the game stands, for a screen reader."""
    word, stands = controller.session.position.word, headline(controller)[0]
    if not word or controller.session.game.won:
        return stands
    # Translators: a screen reader says this. {letters} spells the word out.
    play = tr("Try {word}: {letters}.", word=word, letters=" ".join(capitals(word)))
    return f"{play} {stands}."


def pressing(controller: Controller, notices: list[Notice]) -> list[Notice]:
    """Only the news that the player must not miss, for a window with no room for the rest."""
    session = controller.session
    if session.hints_only or session.state.waiting or session.needs_first_letter:
        return notices
    return [] if session.game.won else [each for each in notices if each.warning or each.offers]


def told(controller: Controller) -> list[Notice]:
    """The notices about the player's last action, with the list's path cut to its file name."""
    path = controller.session.setup.file.path
    return [n._replace(text=n.text.replace(str(path), path.name)) for n in controller.notices]


def notices(controller: Controller) -> list[Notice]:
    """All that the window has to say, the most pressing first."""
    session = controller.session
    game, state = session.game, session.state
    said = [*filter(None, [controller.watch_trouble]), *told(controller)]
    if state.doubts and not controller.watch_trouble:  # one thing at a time
        offer = Offer(tr("The marked tiles are right"), ConfirmDoubts())
        text = tr(
            "The picture was unclear. Check the marked tiles, and correct any that are wrong."
        )
        said.insert(0, Notice(text, (offer,), warning=True))
    review = Offer(tr("Review this game"), "review")
    if game.won:
        by_itself = tr("The next game starts when your board is empty.")
        next_game = by_itself if controller.watching else tr("Press Enter for a new game.")
        return [Notice(next_game, (review,)), *said]
    if session.needs_first_letter:
        how = tr("Type the first letter, and a dot for each other tile, as in M.......")
        return said if any(each.text == how for each in said) else [*said, Notice(how)]
    if state.waiting:
        return [Notice(tr("Click the tiles to match your game, then press guess again.")), *said]
    if game.lost:
        said.insert(0, Notice(phrases.result(game), (review,), warning=True))
    if (word := session.position.word) and (objection := game.objection(word)):
        said.append(Notice(objection, warning=True))
    if failure := controller.scheduler.failure:
        said.append(Notice(failure, (Offer(tr("Try again"), "retry"),), warning=True))
    said += _way_out(controller) + _progress(controller)
    said += _hints(controller) if session.hints_only else _advice(controller)
    # A newcomer must learn what to do, even if they are offered their language at the same time.
    unhurried = not (state.rows or session.hints_only or any(each.warning for each in said))
    return said + _next_step(controller) if not said or (unhurried and len(said) == 1) else said


def _next_step(controller: Controller) -> list[Notice]:
    state = controller.session.state
    if controller.watching:
        text = tr("Watching your game. Just play there: the next word appears here.")
        return [] if controller.watch_trouble or controller.notices else [Notice(text)]
    if state.draft.own:
        return [Notice(tr("Set its colours and press guess again, or type your next word."))]
    if state.clues and not (state.rows or controller.session.options.rules.first_letter):
        return [Notice(tr("Play the word on the board, or pick one that fits from the list."))]
    if not state.rows:
        return [Notice(tr("Play this word, click its tiles to match your game, then guess again."))]
    return []


def _progress(controller: Controller) -> list[Notice]:
    progress = controller.scheduler.progress if controller.scheduler.searching else None
    if progress is None or controller.session.hints_only:
        return []
    text = (
        tr("Searching: {share:.0%} done.", share=int(100 * progress.done) / 100)
        if progress.done
        else tr("Searching…")
    )
    best = progress.best and capitals(progress.best.word)
    offers = (
        (Offer(tr("Stop, and take the best so far: {word}", word=best), "hurry"),) if best else ()
    )
    return [
        Notice(text, offers),
        Notice(tr("No sure win exists.") * progress.no_sure_win, warning=True),
    ]


def _advice(controller: Controller) -> list[Notice]:
    session, explanation = controller.session, controller.scheduler.explanation
    said = []
    if session.game.boards > 1 and (note := view_state.note(session)):
        said.append(Notice(note))
    figures = (explanation and explanation.own_word) or session.advice
    if figures and not session.game.lost and (risk := phrases.risk(figures.loss_chance)):
        said.append(Notice(risk, warning=True))
    return said


@lru_cache(maxsize=1)
def _hints_for(game: Game, advice: Advice | None, _language: str) -> list[str]:
    from guessagain.app.model.coach.hints import hints_for  # late: start-up has no need of it

    return hints_for(game, advice)


def _hints(controller: Controller) -> list[Notice]:
    session = controller.session
    given = session.state.hints
    hints = _hints_for(session.game, session.advice, translation.spoken())[:given] if given else []
    if controller.settings.hints_only:
        offers: tuple[Offer, ...] = ()
    else:
        offers = (Offer(tr("Show the suggestions again"), ShowSuggestions()),)
    how = (
        "" if session.game.rows and hints else tr("Type your word and colour it, then press hint.")
    )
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
    offers = _offers(trouble, high_contrast=controller.settings.high_contrast)
    return [Notice(text, (*offers,), trouble.stuck)]


def _what_to_check(game: Game) -> str:
    if not game.rows:
        return tr("Check the clues.") if game.clues else tr("Your word list is empty.")
    if game.clues:
        return tr("Check the clues and the colours. Any tile can be clicked.")
    return tr("Check the colours. Any tile can be clicked.")


def _offers(trouble: Trouble, *, high_contrast: bool) -> list[Offer]:
    """The ways out of a dead end. A missing word needs no wrong click, so it comes first."""
    return [
        Offer(tr("Add {word} to the list: it fits", word=capitals(word)), AddWords((word,)))
        for word in trouble.missing_words[:_MISSING_WORDS]
    ] + [
        Offer(
            phrases.question(fix, high_contrast=high_contrast),
            AcceptRepair(trouble.board, fix.changes),
        )
        for fix in trouble.repairs[:_FIXES]
    ]
