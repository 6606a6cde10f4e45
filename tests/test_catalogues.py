"""The messages in the source, and their translations."""

import ast
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Catalog
from made_up_language import template

from guessagain.app.window.actions import MENUS
from guessagain.resources import build_catalogues
from guessagain.resources.build_catalogues import problems
from guessagain.resources.translation import FOLDER, available, speak, tr
from guessagain.solver.rules.language import language_codes

MESSAGES_AT = {"tr": [0], "tr_later": [0], "tr_count": [0, 1], "tr_in": [1]}


def calls():
    """Each call that names a message, with its place."""
    for path in build_catalogues.source_files():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGES_AT:
                texts = [node.args[place] for place in MESSAGES_AT[node.func.id]]
                yield f"{path.name}:{node.lineno}", node, texts


def test_each_message_is_written_whole_is_extracted_and_gets_its_placeholders():
    extracted = {message.id for message in template()}
    faults = []
    for place, call, texts in calls():
        if any(isinstance(text, ast.JoinedStr | ast.BinOp) for text in texts):
            faults.append(f"{place}: put together")
        if not all(isinstance(text, ast.Constant) for text in texts):
            continue  # marked elsewhere, by tr_later
        values = tuple(text.value for text in texts)
        if (values if len(values) > 1 else values[0]) not in extracted:
            faults.append(f"{place}: not extracted")
        needed = {part[1] for text in values for part in Formatter().parse(text)} - {None}
        given = {each.arg for each in call.keywords} | ({"count"} if len(values) > 1 else set())
        if call.func.id != "tr_later" and None not in given and not needed <= given:
            faults.append(f"{place}: lacks {needed - given}")
    assert faults == []


@pytest.mark.parametrize(
    ("source", "held", "text", "problem"),
    [
        ("Row {row}", "Row {row}", "Zeile {row}", None),
        ("Row {row}", "Row {row}", "Zeile {zeile}", "placeholders"),
        ("Row {row}", "Row {row}", "Zeile {row", "placeholders"),
        ("{mean:.2f}", "{mean:.2f}", "{mean}", "placeholders"),
        ("Row {row}", "Row {row}", "", "not translated"),
        ("Row {row}", "Line {row}", "Zeile {row}", "no longer used"),
        (("{count} row", "{count} rows"), None, ("eine Zeile", "{count} Zeilen"), None),
        (("{count} row", "{count} rows"), None, ("eine Zeile", "Zeilen"), "placeholders"),
    ],
)
def test_a_stale_or_broken_catalogue_is_noticed(source, held, text, problem):
    wanted, catalogue = Catalog(), Catalog("de")
    wanted.add(source)
    catalogue.add(held or source, text)
    found = next(problems(catalogue, wanted), None)
    assert found.startswith(problem) if problem else found is None


def messages_in(compiled):
    """Without the header, which names the version of Babel."""
    return GNUTranslations(BytesIO(compiled))._catalog | {"": ""}


@pytest.mark.parametrize("code", sorted(path.name for path in FOLDER.iterdir()))
def test_a_catalogue_is_whole_and_compiled(code):
    """If not, see docs/developers/translating.md."""
    catalogue = build_catalogues.read(code)
    assert list(problems(catalogue, template())) == []
    compiled = build_catalogues.po_file(code).with_suffix(".mo").read_bytes()
    assert messages_in(compiled) == messages_in(build_catalogues.compiled(catalogue))


def test_the_window_speaks_every_language_that_it_plays():
    assert set(language_codes()) <= set(available())


@pytest.mark.parametrize("code", available())
def test_no_two_entries_of_a_menu_share_an_access_key(code):
    speak(code)
    for texts in [*MENUS], *([each.text for each in menu if each] for menu in MENUS.values()):
        keys = [tr(text).partition("&")[2][:1].lower() for text in texts]
        assert len({*keys} - {""}) == len(keys), [*map(tr, texts)]
