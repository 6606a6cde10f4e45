"""A private bus with a ScreenCast portal on it, and programs that stand in for GStreamer's."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from jeepney import (
    DBusAddress,
    HeaderFields,
    MessageType,
    message_bus,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import open_dbus_connection

BUS = """<busconfig><listen>{address}</listen><policy context="default"><allow own="*"/>
<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
# It says what gst-launch-1.0 says, and sends each new content of the file `frame`.
LAUNCH = """
import os, re, sys, time
from pathlib import Path

folder, sent = Path(sys.argv[0]).parent, b""
(folder / "pid.new").write_text(str(os.getpid()))
(folder / "pid.new").rename(folder / "pid")
pipe = os.fdopen(int(re.search(r"fdsink fd=(\\d+)", " ".join(sys.argv))[1]), "wb")
name = "/GstPipeline:pipeline0/GstIdentity:identity0"
while True:
    time.sleep(0.02)
    if (frame := (folder / "frame").read_bytes()) != sent:
        width, height, pixels = (sent := frame).split(b" ", 2)
        size = f"width=(int){int(width)}, height=(int){int(height)}"
        print(f"{name}.GstPad:src: caps = video/x-raw, {size}, format=(string)RGB")
        print(f"{name}: last-message = chain   ******* (identity0:sink)", flush=True)
        pipe.write(pixels)
        pipe.flush()
"""
PATH = "/org/freedesktop/portal/desktop"


class StandInDesktop(ExitStack):
    """`answer` is what the portal does: "share", "refuse", "silence" or "no portal"."""

    def __init__(self):
        super().__init__()
        self.answer, self.asked, self.streams, self._client = "share", [], 0, None
        # A socket's path must be short, so pytest's own folders won't do.
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory("", "guessagain-test-")))
        self.address = f"unix:path={self.folder}/bus"
        (self.folder / "frame").touch()
        (self.folder / "bus.conf").write_text(BUS.format(address=self.address))
        for name, script in ("gst-launch-1.0", LAUNCH), ("gst-inspect-1.0", ""):
            (self.folder / name).write_text(f"#!{sys.executable} -S\n{script}")
            (self.folder / name).chmod(0o755)
        (self.folder / "setpriv").symlink_to(shutil.which("setpriv"))
        command = "dbus-daemon", "--print-address", f"--config-file={self.folder}/bus.conf"
        daemon = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        self.callback(daemon.kill)
        daemon.stdout.readline()
        self._observer = self.enter_context(open_dbus_connection(self.address))
        self._bus = self.enter_context(open_dbus_connection(self.address, enable_fds=True))
        self._bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        server = threading.Thread(target=self._serve)
        server.start()
        self.callback(server.join)
        self.callback(self._bus.sock.shutdown, socket.SHUT_RDWR)

    def show(self, image):
        size = f"{image.width()} {image.height()} ".encode()
        (self.folder / "frame.new").write_bytes(size + bytes(image.constBits()))
        (self.folder / "frame.new").rename(self.folder / "frame")

    def end_the_session(self):
        self._signal("Session", "Closed", "a{sv}", {})

    def has_clients(self):
        return self._observer.send_and_get_reply(message_bus.NameHasOwner(self._client)).body[0]

    def is_streaming(self):
        pid = self.folder / "pid"
        return pid.exists() and Path("/proc", pid.read_text()).exists()

    def _serve(self):
        with suppress(OSError):
            while True:
                message = self._bus.receive()
                if message.header.message_type == MessageType.method_call:
                    self._client = message.header.fields[HeaderFields.sender]
                    self._reply(message, message.header.fields[HeaderFields.member])

    def _reply(self, call, method):
        if self.answer == "no portal":
            self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))
        elif method == "Get":
            self._bus.send(new_method_return(call, "v", (("u", 7),)))
        elif method == "OpenPipeWireRemote":
            with Path(os.devnull).open("rb") as remote:
                self._bus.send(new_method_return(call, "h", (remote,)))
            self.streams += 1
        else:
            self._bus.send(new_method_return(call, "o", (f"{PATH}/request",)))
            self._respond(method, {name: value for name, (_, value) in call.body[-1].items()})

    def _respond(self, method, options):
        outcome, results = 0, {"session_handle": ("s", f"{PATH}/session")}
        if method == "SelectSources":
            self.asked.append(options)
        if method == "Start":
            if self.answer == "silence":
                return
            outcome = int(self.answer == "refuse")
            token = f"token-{len(self.asked)}"
            results = {"streams": ("a(ua{sv})", [(42, {})]), "restore_token": ("s", token)}
        self._signal("Request", "Response", "ua{sv}", outcome, results)

    def _signal(self, interface, name, signature, *body):
        source = DBusAddress(PATH, interface=f"org.freedesktop.portal.{interface}")
        signal = new_signal(source, name, signature, body)
        signal.header.fields[HeaderFields.destination] = self._client
        self._bus.send(signal)
