"""The exceptions and the warning."""


class Error(Exception):
    """The base of Queenly's exceptions."""

    __module__ = "queenly"


class InputError(Error, ValueError):
    """A board that cannot be read, or an option or a size that cannot be honoured."""

    __module__ = "queenly"


class GaveUp(Error, TimeoutError):
    """The time ran out, or a local search is stuck. There may still be a solution."""

    __module__ = "queenly"


class ReadingWarning(UserWarning):
    """A text could be read in two ways, and one was chosen."""

    __module__ = "queenly"
