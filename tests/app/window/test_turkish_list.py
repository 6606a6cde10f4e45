from guessagain.solver.rules.letters import capitals


def test_a_turkish_list_has_its_own_capitals_while_it_is_in_play(start, make):
    ui = start("--words", make("KIRIK\nKIBLE\nKİMSE\nCİHAT\n"))
    ui.type("KIRIKggeee")
    ui.press("Return")
    assert ui.word(2).upper() == "KIBLE"
    assert capitals("kimse") == "KİMSE"
    ui.window.controller.lists.open(None)
    ui.settle()
    assert capitals("moist") == "MOIST"
