"""Stream URLs, and keeping their secrets out of everything that is shown or stored."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

from skysift.detectors.errors import UsageError

_CREDENTIALS = re.compile(
    r"\b(?!hf:|tcp:|ipc:|inproc:)([a-z][a-z0-9+-]+:/{1,3})(?:\S*@)?([^\s/?#]*)(\S*)", re.IGNORECASE
)


def redact(text: str) -> str:
    """Cut each URL in a text down to its scheme and host. Paths go too, since RTMP keeps its keys there."""
    text = re.sub(r"(?<![^\s=('\"])[\w.-]+:(?!/)\S*@", "...@", text)  # a URL typed without its scheme
    return _CREDENTIALS.sub(lambda url: url[1] + url[2] + ("/..." if url[3].strip("/:,;'\").") else url[3]), text)


@dataclass(frozen=True)
class Address:
    scheme: str
    label: str  # scheme, host and port
    url: str = field(repr=False)


def parse_address(url: str, schemes: Collection[str], variables: Collection[str] = ()) -> Address:
    """Check a URL. If it has a user but no password, the first of the `variables` that is set gives one."""
    scheme, _, rest = url.strip().partition("://")
    scheme = scheme.lower()
    if scheme not in schemes:
        shown = f"{scheme}://" if re.fullmatch(r"[a-z0-9+-]{1,12}", scheme) else "that"
        raise UsageError(f"cannot use {shown} URLs here; the kinds are {', '.join(schemes)}")
    try:
        parts = urlsplit(f"{scheme}://{rest}")
        # An @ past the host means that a raw / ? or # ended the password early, and the "host" is part of it.
        if not parts.hostname or parts.port == 0 or "@" in rest[len(parts.netloc) :]:
            raise ValueError
    except ValueError:
        raise UsageError(
            f"the {scheme} URL has no clear host and port; percent-encode any @ / ? # or % in its password or path"
        ) from None
    user, at, host = parts.netloc.rpartition("@")
    if user and parts.password is None:
        passwords = [os.environ[name] for name in variables if name in os.environ]
        user += f":{quote(passwords[0], safe='')}" if passwords else ""
    url = f"{scheme}://{user.replace('@', '%40')}{at}{host}{rest[len(parts.netloc) :]}"
    return Address(scheme, f"{scheme}://{host}", url)
