def choose(ui, name):
    ui.find("language").setCurrentText(name)
    ui.settle()


def test_the_language_is_remembered_and_has_its_own_list_and_openers(start, home):
    ui = start()
    ui.setting("opener", "adieu")
    choose(ui, "Français")
    word = ui.word(1)
    ui.click("nope")
    assert word != "adieu"
    assert word not in (home / "words-fr.txt").read_text().split()
    ui = start()
    assert ui.find("language").currentText() == "Français"
    ui.menu("Letter keyboard")
    assert "".join(ui.find("keyboard").boxes()).startswith("azerty")
    ui.type("cœur")
    assert ui.word(1) == "coeur"
    choose(ui, "English")
    assert ui.word(1) == "adieu"


def test_a_word_of_another_language_offers_that_language_and_keeps_the_row(start):
    ui = start()
    ui.enter("niños:eeeoe")
    assert ui.offers[0] == "Play in Spanish (Español)"
    ui.click("offer-1")
    assert (ui.find("language").currentText(), ui.word(1)) == ("Español", "niños")


def test_a_players_own_list_shows_the_language_that_it_is_taken_for(start, make):
    ui = start("--words", make("table place force cette aussi"))
    assert "French" in ui.status
    assert ui.find("language").currentText() == "Français"
    ui = start("--words", make("żółty\nręcze\nwiatr\n"))
    assert ui.find("language").currentIndex() == -1


def test_german_can_keep_its_umlauts(start):
    ui = start()
    dialog = ui.menu("New game with")
    ui.find("new-language").setCurrentText("Deutsch")
    ui.find("new-extra-tiles").setText("äöü")
    dialog.accept()
    ui.settle()
    ui = start()
    ui.enter("höhle:eeeee")
    assert (ui.word(1), ui.offers) == ("höhle", [])
