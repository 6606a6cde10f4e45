def paste(ui, qapp, text):
    qapp.clipboard().setText(text)
    ui.press("Ctrl+V")


def test_a_grid_of_two_boards_colours_both(start, qapp):
    ui = start("--game", "dordle")
    paste(ui, qapp, "crane brown")
    paste(ui, qapp, "⬛🟩🟩⬛⬛  ⬛🟨🟨⬛🟨\n🟩🟩🟩⬛🟩  ⬛⬛⬛⬛⬛")
    colours = [[ui.colours(row, board) for row in (1, 2)] for board in (1, 2)]
    assert colours == [["eggee", "gggeg"], ["eooeo", "eeeee"]]


def test_sutoms_blue_is_grey(start, qapp):
    ui = start("--game", "sutom", "--pattern", "m.....")
    paste(ui, qapp, "maison")
    paste(ui, qapp, "SUTOM #12 2/6\n\n🟥🟦🟦🟦🟡🟦\n🟥🟥🟥🟥🟥🟥")
    assert (ui.word(1).lower(), ui.colours(1)) == ("maison", "geeeoe")
