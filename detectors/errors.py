"""The errors that Skysift raises for causes that a user can mend."""


class SkysiftError(Exception):
    """A failure whose message names its cause in one line."""


class UsageError(SkysiftError, ValueError):
    """A setting or an argument is wrong."""


def reason(error: BaseException) -> str:
    """Return a library's error as one line, without the path or URL that the caller's message will name."""
    text = getattr(error, "strerror", None) or str(error)
    return " ".join(text.split()) or type(error).__name__
