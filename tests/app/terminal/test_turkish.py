"""Where a list has ı or İ, I is the capital of ı."""

import pytest

from guessagain.solver.rules.letters import has_dotless_i

SMALL, CAPITALS = "kırık\nkıble\nkimse\ncihat\n", "KIRIK\nKIBLE\nKİMSE\nCİHAT\n"


@pytest.fixture(params=[SMALL, CAPITALS], ids=["small", "capitals"])
def turkish(request, make):
    return make(request.param)


def test_the_list_and_what_is_typed_agree(cli, turkish):
    assert cli("words", "list", "--words", turkish).out == SMALL
    for typed, fitting in (["KIRIK:ggeee"], "kıble"), (["--pattern", "Kİ___"], "kimse"):
        assert cli("suggest", "--words", turkish, "--json", *typed).json["guess"] == fitting
    assert "KIBLE" in cli("suggest", "--words", turkish, "--pattern", "KI__E").out
    assert "CİHAT" in cli("suggest", "--words", turkish, "--without", "IS").out


def test_a_dialogue_reads_capitals(cli, turkish):
    typed = "CİHAT eeeee\nrow 1 KIRIK ggeee\nadd KITAP\n"
    out = cli("solve", "--words", turkish, typed=typed).out
    assert "KIBLE" in out
    assert "not in your word list" not in out
    assert turkish.read_text("utf-8").endswith("kıtap\n")


def test_the_last_dotted_capital_takes_nothing_with_it(cli, make):
    path = make(CAPITALS)
    assert "Removed KİMSE" in cli("words", "remove", "KİMSE", "CİHAT", "--words", path).out
    assert cli("words", "remove", "KIRIK", "--words", path, "--json").json["changed"] == ["kırık"]
    assert cli("words", "list", "--words", path).out == "kıble\n"
    cli("words", "restore", "KIRIK", "kimse", "cihat", "--words", path)
    assert path.read_text("utf-8") == CAPITALS


def test_one_name_makes_no_list_turkish():
    assert not has_dotless_i("İzmir\n" + "MOIST\n" * 100)
