import pytest

from driver import Driver


@pytest.fixture
def start(qtbot):
    """Open the window. Opening it again is a restart."""
    running = []

    def start(*arguments):
        if running:
            running.pop().close()
        running.append(Driver(*arguments))
        return running[0]

    yield start
    for ui in running:
        ui.close()


@pytest.fixture
def ui(start, small):
    return start("--words", small)
