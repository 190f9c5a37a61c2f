"""Errors that a user can act on. They are shown as one message, with no traceback."""

import contextlib
import difflib
import errno
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path

LOCAL_EXTRA = ("loguru", "peft", "torch", "transformers", "vector_quantize_pytorch")


class AssayError(Exception):
    """Says where, what, and what to do."""


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest right name, or else all of them."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(wrong.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    return f"The choices are: {', '.join(by_folded.values())}." if by_folded else "There are none."


def explain(error: BaseException, place: object = None) -> str | None:
    """The message for an error that is the user's to fix, or None for a fault in the code."""
    if isinstance(error, AssayError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name in LOCAL_EXTRA:
        return f"Local models and training need {error.name}. Install Assay again, with its extra `local`."
    place = getattr(error, "filename", None) or place or "."
    # Libraries written in Rust and C++ pass on the system's text but not its number.
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "No space left on device" in str(error):
        return f"{place}: the disk is full. The last good artifacts are untouched. Free some space and run again."
    if isinstance(error, OSError) and error.strerror:
        return f"{place}: {error.strerror}."
    return None


@contextlib.contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """For running a user's own Python file: a fault in it becomes a message that names the line."""
    try:
        yield
    except Exception as error:
        lines = [
            frame.lineno
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).resolve() == path.resolve()
        ]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise AssayError(f"{path}{f', line {line}' if line else ''}: {type(error).__name__}: {error}") from None
