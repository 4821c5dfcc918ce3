"""CURVE keys, in ZeroMQ's own certificate files."""

import os
import tempfile
from pathlib import Path

import zmq.auth

from skysift.detectors.errors import SkysiftError, UsageError, reason


def make_keys(stem: Path) -> tuple[Path, Path]:
    """Write STEM.key, to hand out, and STEM.key_secret, which only its owner can read."""
    public, secret = stem.with_name(f"{stem.name}.key"), stem.with_name(f"{stem.name}.key_secret")
    if public.exists() or secret.exists():
        raise UsageError(f"{public} or {secret} exists already; choose another name")
    stem.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=stem.parent) as private:
        made = [Path(path) for path in zmq.auth.create_certificates(private, "new")]
        made[1].chmod(0o600)
        return made[0].rename(public), made[1].rename(secret)


def read_keys(path: str | os.PathLike[str], *, secret: bool) -> tuple[bytes, bytes]:
    """Return the public key, and the secret one if it is asked for."""
    try:
        public, private = zmq.auth.load_certificate(Path(path).expanduser())
    except (OSError, ValueError) as error:
        raise SkysiftError(f"cannot read the key {path}: {reason(error)}") from None
    if len(public) != 40 or (secret and len(private or b"") != 40):
        raise SkysiftError(f"{path} holds no {'secret key; give the .key_secret file' if secret else 'valid key'}")
    return public, private or b""
