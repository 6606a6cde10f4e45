"""Asks a Wayland desktop to share a window or a screen, through its ScreenCast portal.

Every call blocks, some for as long as the player looks at the desktop's question.
"""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from guessagain.app.window.screen.capture import ScreenError
from guessagain.resources.translation import tr

_PORTAL = DBusAddress(
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.ScreenCast",
)
_SCREENS_AND_WINDOWS = 1 | 2
_REMEMBER_UNTIL_REVOKED = 2
_GRANTED = 0


class Stream(NamedTuple):
    """Where the shared pictures are."""

    remote: int
    """An open file descriptor of PipeWire's, which the caller must close."""
    node: int
    restore_token: str
    """Gets the same thing shared next time with no question. Empty if the desktop won't do that."""


class Portal:
    """One session of sharing. The desktop ends it when our connection closes, however that is."""

    def __init__(self) -> None:
        with _needing_the_portal():
            self._bus = open_dbus_connection(enable_fds=True)

    def ask(self, restore_token: str) -> Stream:
        """Raises `ScreenError` if there is no portal, or nothing is shared."""
        with _needing_the_portal():
            (_, offered), *_ = self._send(Properties(_PORTAL).get("AvailableSourceTypes"))
            options: dict[str, Any] = {"session_handle_token": ("s", "guessagain")}
            session = self._request("CreateSession", "a{sv}", options)["session_handle"]
            options = {
                "types": ("u", offered & _SCREENS_AND_WINDOWS),
                "persist_mode": ("u", _REMEMBER_UNTIL_REVOKED),
            }
            if restore_token:
                options["restore_token"] = "s", restore_token
            self._request("SelectSources", "oa{sv}", session, options)
            shared = self._request("Start", "osa{sv}", session, "", {})
            call = new_method_call(_PORTAL, "OpenPipeWireRemote", "oa{sv}", (session, {}))
            remote = self._send(call)[0].to_raw_fd()
            return Stream(remote, shared["streams"][0][0], shared.get("restore_token", ""))

    def wait_for_the_end(self) -> None:
        """Return once the desktop or `hang_up` has ended the session."""
        closed = MatchRule(interface="org.freedesktop.portal.Session", member="Closed")
        with suppress(OSError), self._bus.filter(closed) as signals:
            self._bus.recv_until_filtered(signals)

    def hang_up(self) -> None:
        """End the session, and any wait on it. Any thread may call this."""
        with suppress(OSError):
            self._bus.sock.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._bus.close()

    def _send(self, call: object) -> Any:
        return unwrap_msg(self._bus.send_and_get_reply(call))

    def _request(self, method: str, signature: str, *arguments: object) -> dict[str, Any]:
        """The portal answers later, in a signal that it sends to us alone."""
        response = MatchRule(interface="org.freedesktop.portal.Request", member="Response")
        with self._bus.filter(response) as signals:
            self._send(new_method_call(_PORTAL, method, signature, arguments))
            outcome, results = self._bus.recv_until_filtered(signals).body
        if outcome != _GRANTED:
            raise ScreenError(
                tr("Nothing was shared, so press watch again and choose your game's window.")
            )
        return {name: value for name, (_, value) in results.items()}


@contextmanager
def _needing_the_portal() -> Iterator[None]:
    try:
        yield
    except (DBusErrorResponse, KeyError, OSError, RuntimeError):  # the last three: no bus either
        raise ScreenError(
            tr(
                "To let Guess Again watch, install xdg-desktop-portal and your desktop's own "
                "portal, such as xdg-desktop-portal-gnome, and log in again."
            )
        ) from None
