"""The live view's web server, and who may use it."""

import base64
import hmac
import ipaddress
import logging
import os
import socket
import socketserver
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

import msgspec

from skysift.detectors.errors import SkysiftError, UsageError, reason

from ..pages import page

if TYPE_CHECKING:
    from .preview import Preview

log = logging.getLogger("skysift")

TOKEN_VARIABLE, SHORTEST_TOKEN = "SKYSIFT_PREVIEW_TOKEN", 8
TEXT, JSON, JPEG = "text/plain; charset=utf-8", "application/json", "image/jpeg"


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class _Handler(BaseHTTPRequestHandler):
    server: "PreviewServer"
    protocol_version, timeout, disable_nagle_algorithm = "HTTP/1.1", 30, True

    def log_message(self, *_: Any) -> None:
        pass

    def _reply(self, status: HTTPStatus, kind: str = TEXT, body: bytes = b"", **headers: object) -> None:
        self.send_response(status)
        headers |= {"Content_Type": kind, "Content_Length": len(body), "Cache_Control": "no-store"}
        headers |= {"X_Content_Type_Options": "nosniff", "X_Frame_Options": "SAMEORIGIN"}
        for name, value in (headers | {"Cross_Origin_Resource_Policy": "same-origin"}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def _is_allowed(self) -> bool:
        if not self.server.token:  # another site's page could reach a loopback port under a name of its own
            return _is_loopback(urlsplit(f"//{self.headers['Host']}").hostname)
        kind, _, given = self.headers.get("Authorization", "").partition(" ")
        offered = base64.b64decode(given).partition(b":")[2] if kind.lower() == "basic" else given.encode("latin-1")
        return hmac.compare_digest(offered, self.server.token)

    def do_GET(self) -> None:
        self.close_connection |= self.server.closed
        try:
            if self.server.closed:
                self._reply(HTTPStatus.SERVICE_UNAVAILABLE)
            elif self._is_allowed():
                self._route()
            elif self.server.token:
                text = b"Give the token as the password, with any user name.\n"
                self._reply(
                    HTTPStatus.UNAUTHORIZED, TEXT, text, WWW_Authenticate='Basic realm="Skysift", charset="UTF-8"'
                )
            else:
                self._reply(HTTPStatus.FORBIDDEN, TEXT, b"Without a token, open this as localhost or 127.0.0.1.\n")
        except KeyError:
            self._reply(HTTPStatus.NOT_FOUND)
        except ValueError:
            self._reply(HTTPStatus.BAD_REQUEST)

    do_HEAD = do_GET

    def _route(self) -> None:
        url, view = urlsplit(self.path), self.server.view
        query, (kind, _, name) = dict(parse_qsl(url.query)), url.path[1:].partition("/")
        match kind:
            case "":
                self._reply(HTTPStatus.OK, "text/html; charset=utf-8", page("live"))
            case "state":
                self._reply(HTTPStatus.OK, JSON, msgspec.json.encode(view.state(int(query.get("alert", 0)))))
            case "frame":
                hidden = frozenset(map(int, filter(None, query.get("hide", "").split(","))))
                width = max(int(query.get("width", 1280)), 64)
                if picture := view.picture(name, int(query.get("after", -1)), hidden, width):
                    self._reply(HTTPStatus.OK, JPEG, picture[1], X_Seq=picture[0])
                else:
                    self._reply(HTTPStatus.NO_CONTENT)
            case "crop":
                self._reply(HTTPStatus.OK, JPEG, view.crop(int(name)))
            case "metrics":
                self._reply(HTTPStatus.OK, f"{TEXT}; version=0.0.4", "".join(view.metrics()).encode())
            case "healthz":
                well = set((states := view.health()).values()) <= {"live", "finished"}
                self._reply(
                    HTTPStatus.OK if well else HTTPStatus.SERVICE_UNAVAILABLE, JSON, msgspec.json.encode(states)
                )
            case _:
                raise KeyError(kind)


class PreviewServer(socketserver.ThreadingTCPServer):
    """Not `HTTPServer`, which looks up its own name in the DNS."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = 64

    def __init__(self, address: str, view: "Preview") -> None:
        self.view, self.token, self.closed = view, os.fsencode(os.environ.get(TOKEN_VARIABLE, "")), False
        try:
            parts = urlsplit(f"//{address.strip().removeprefix('http://')}")
            host, port = parts.hostname, parts.port
        except ValueError:
            host = port = None
        if not host or not port:
            raise UsageError(f"the preview address must be HOST:PORT, such as 127.0.0.1:8080, not {address!r}")
        if not _is_loopback(host) and len(self.token) < SHORTEST_TOKEN:
            raise UsageError(
                f"a live view on {host} is open to the network, so it needs a token of {SHORTEST_TOKEN} or more "
                f"characters in {TOKEN_VARIABLE}"
            )
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            raise SkysiftError(
                f"cannot serve the live view on {address}: {reason(error)}; see --preview-address"
            ) from None
        threading.Thread(target=self.serve_forever, args=(0.2,), name="skysift-preview", daemon=True).start()
        log.info("live view on http://%s", parts.netloc)

    def handle_error(self, *_: Any) -> None:
        if not isinstance(error := sys.exception(), OSError):  # viewers come and go
            log.warning("the live view failed a request: %r", error)

    def close(self) -> None:
        self.closed = True
        self.shutdown()
        self.server_close()
