"""Writing a file so that a failure leaves the earlier one whole."""

import errno
import os
from pathlib import Path

AnyPath = str | os.PathLike[str]


def write_file(path: AnyPath, data: bytes, *, overwrite: bool) -> None:
    """Write all of `data` or nothing. An existing file is replaced only with `overwrite`."""
    target = Path(path)
    if target.exists() and not target.is_file():  # a pipe or a device cannot be swapped
        target.write_bytes(data)
        return
    if target.exists() and not overwrite:
        advice = "It exists already; choose another name, or pass overwrite=True"
        raise FileExistsError(errno.EEXIST, advice, str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target = target.resolve()
    draft = target.with_name(f".mazelab-{os.urandom(6).hex()}")
    try:
        draft.write_bytes(data)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
