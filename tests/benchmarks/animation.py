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
ANSWER = "frost"
WINDOW = 700, 640
FRAME_MILLISECONDS, LAST_FRAME_SECONDS = 90, 2.5
WIDTH = 800


def film():
    """Each frame, with the time at which it was taken. It ends with the winning row."""
    from PySide6.QtCore import QTimer

    frames = []
    size = browser.SIZE[0] + 4 + WINDOW[0], WINDOW[1] + 24
    with table([ANSWER], size=size) as (player, _):
        window = player.ui.window
        window.resize(*WINDOW)
        window.move(browser.SIZE[0] + 2, 0)
        browser.xdotool("mousemove", 0, size[1])
        pause(1)

        def shoot():
            frames.append((time.monotonic(), window.screen().grabWindow(0).toImage()))

        camera = QTimer(window, interval=FRAME_MILLISECONDS, timeout=shoot)
        camera.start()
        pause(0.8)
        player.ui.click("watch")
        pause(1)
        player.typing_milliseconds, player.thinking_seconds = 220, 0.7
        assert player.play()
        camera.stop()
    return [frame for frame in frames if frame[0] < frames[-1][0] - 0.4]


def main():
    from PySide6.QtCore import Qt

    frames = film()
    end = frames[-1][0] + LAST_FRAME_SECONDS
    frames = [frames[0], *(new for old, new in pairwise(frames) if new[1] != old[1])]
    with tempfile.TemporaryDirectory() as folder:
        command = ["convert"]
        for (shown, image), (replaced, _) in pairwise([*frames, (end, None)]):
            path = f"{folder}/{shown}.ppm"
            image.scaledToWidth(WIDTH, Qt.SmoothTransformation).save(path)
            command += ["-delay", str(round(100 * (replaced - shown))), path]
        # With one palette and no dithering, what doesn't move is stored once.
        palette = f"{folder}/palette.png"
        subprocess.run(["convert", path, "+dither", "-colors", "128", palette], check=True)
        command += ["+dither", "-remap", palette, "-layers", "Optimize", "-loop", "0"]
        subprocess.run([*command, *(sys.argv[1:] or [FILE])], check=True)


if __name__ == "__main__":
    main()
