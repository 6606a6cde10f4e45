"""Film a watched game for the README: python animation.py [FILE]

It needs what watching.py needs, and ImageMagick.
"""

import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import browser
from watching import pause, table

FILE = Path(__file__).parents[2] / "docs" / "images" / "watching.gif"
ANSWER = "moist"
WINDOW = 700, 640
FRAME_MILLISECONDS = 90
WIDTH = 800


def film():
    """Each frame, with the time at which it was taken. It ends with the winning row."""
    from PySide6.QtCore import QTimer

    frames = []
    size = browser.SIZE[0] + 10 + WINDOW[0], WINDOW[1] + 24
    with table([ANSWER], size=size) as (player, _):
        window = player.ui.window
        window.resize(*WINDOW)
        window.move(browser.SIZE[0] + 8, 0)
        browser.xdotool("mousemove", 0, size[1])
        pause(1)

        def shoot():
            frames.append((time.monotonic(), window.screen().grabWindow(0).toImage()))

        camera = QTimer(window, interval=FRAME_MILLISECONDS, timeout=shoot)
        camera.start()
        pause(0.8)
        player.ui.click("watch")
        pause(0.6)
        player.typing_milliseconds, player.thinking_seconds = 220, 0.7
        assert player.play()
        camera.stop()
    return [frame for frame in frames if frame[0] < frames[-1][0] - 0.4]


def main():
    frames = film()
    with tempfile.TemporaryDirectory() as folder:
        command = ["convert"]
        for number, ((shown, image), (replaced, _)) in enumerate(pairwise(frames)):
            image.save(path := f"{folder}/{number}.bmp")
            hundredths = 250 if number == len(frames) - 2 else round(100 * (replaced - shown))
            command += ["-delay", str(hundredths), path]
        command += ["-resize", str(WIDTH), "-layers", "RemoveDups", "+dither", "-colors", "64"]
        command += ["+remap", "-layers", "Optimize", "-loop", "0", *(sys.argv[1:] or [FILE])]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
