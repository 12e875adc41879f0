"""Writing a file so that a failure leaves the earlier one whole."""

import errno
import os
from pathlib import Path

AnyPath = str | os.PathLike[str]


def write_file(path: AnyPath, data: bytes, *, overwrite: bool) -> None:
    """Write all of `data` or nothing. An existing file is replaced only with `overwrite`."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device cannot be swapped
            target.write_bytes(data)
        elif target.exists() and not overwrite:
            advice = "It exists already; choose another name, or pass overwrite=True"
            raise OSError(errno.EEXIST, advice)
        else:
            _swap_in(target.resolve(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _swap_in(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".mazelab-{os.urandom(6).hex()}")
    try:
        draft.touch(exist_ok=False)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        if draft.exists():
            draft.unlink()
