"""The pictures of a PipeWire stream, which the system's GStreamer hands over through a pipe."""

import os
import re
import subprocess
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from guessagain.app.window.screen.capture import ScreenError
from guessagain.resources.translation import tr

_PACKAGES = "gstreamer1.0-tools", "gstreamer1.0-pipewire", "gstreamer1.0-plugins-base"
_TIED = "setpriv", "--pdeathsig", "KILL"
"""Makes a program end with the thread that started it, even if we are killed."""
# The queue keeps only the newest frame while we rest. A pipe has no room for sizes, which change
# with a shared window's, so `identity` reports each size and each frame on standard output.
_PIPELINE = """
    pipewiresrc fd={remote} path={node} always-copy=true ! video/x-raw
    ! queue leaky=downstream max-size-buffers=1 max-size-bytes=0 max-size-time=0
    ! videoconvert ! video/x-raw,format=RGB ! identity silent=false ! fdsink fd={pipe} sync=false
"""
_NEW_SIZE = re.compile(rb"identity0\.GstPad:src: caps = .*width=\(int\)(\d+), height=\(int\)(\d+)")
_NEW_FRAME = b"identity0: last-message = chain"


def check_installed() -> None:
    """Raise `ScreenError` unless GStreamer has what we need."""
    try:
        for element in "pipewiresrc", "videoconvert":
            subprocess.run([*_TIED, "gst-inspect-1.0", element], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise ScreenError(
            tr(
                "To let Guess Again watch under Wayland, install these packages or your system's "
                "own for them: {packages}.",
                packages=", ".join(_PACKAGES),
            )
        ) from None


class Frames:
    """Yields each frame as rows of RGB pixels, until the stream ends. They come on change only."""

    def __init__(self, remote: int, node: int) -> None:
        self._pipe, far_end = os.pipe()
        pipeline = _PIPELINE.format(remote=remote, node=node, pipe=far_end).split()
        try:
            self._process = subprocess.Popen(
                [*_TIED, "gst-launch-1.0", "--verbose", "--no-position", *pipeline],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pass_fds=(remote, far_end),
            )
        finally:
            os.close(remote)
            os.close(far_end)

    def __iter__(self) -> Iterator[NDArray[np.uint8]]:
        width = height = 0
        with self._process as process, os.fdopen(self._pipe, "rb") as pipe:
            for line in process.stdout or ():
                if size := _NEW_SIZE.search(line):
                    width, height = map(int, size.groups())
                elif _NEW_FRAME in line:
                    stride = (3 * width + 3) // 4 * 4  # GStreamer pads each row to four bytes
                    data = np.frombuffer(pipe.read(stride * height), np.uint8)
                    if data.size == stride * height:
                        yield data.reshape(height, stride)[:, : 3 * width].reshape(height, width, 3)

    def stop(self) -> None:
        """End the stream. Any thread may call this."""
        self._process.kill()
