"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

AnyPath = str | os.PathLike[str]


def write_file(path: AnyPath, data: bytes, *, overwrite: bool) -> None:
    """Write all of `data` or nothing. An existing file is replaced only with `overwrite`."""
    with _blaming(path):
        found = _status(path)
        if found and (descriptor := _redirection_to(found)) is not None:
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif found and not stat.S_ISREG(found.st_mode):  # a pipe or a device cannot be swapped
            Path(path).write_bytes(data)
        elif found and not overwrite:
            advice = "It exists already; choose another name, or pass overwrite=True"
            raise OSError(errno.EEXIST, advice)
        else:
            with _draft(path, data) as draft:
                draft.replace(os.path.realpath(path))


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write files that belong together, and their folders. None is replaced until all can be."""
    with ExitStack() as cleanup:
        drafts = {}
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with _blaming(path):
                drafts[path] = cleanup.enter_context(_draft(path, data))
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))


@contextmanager
def _draft(path: AnyPath, data: bytes) -> Iterator[Path]:
    """A hidden file that holds the data, ready to take the path's place."""
    found = _status(path)
    if found and not stat.S_ISREG(found.st_mode):
        raise OSError(errno.EEXIST, "It is there already, and is not a plain file")
    if found and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = Path(os.path.realpath(path)).with_name(f".mazelab-{os.urandom(6).hex()}")
    draft.touch(exist_ok=False)
    try:
        if found:
            draft.chmod(found.st_mode)
        draft.write_bytes(data)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _status(path: AnyPath) -> os.stat_result | None:
    """None if there is no such file. Other trouble, such as a loop of links, is an error."""
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def _redirection_to(file: os.stat_result) -> int | None:
    """The descriptor by which the shell has sent our output to this file, as in `>> log`."""
    descriptors = os.listdir("/dev/fd") if os.path.isdir("/dev/fd") else []
    for descriptor in map(int, descriptors):
        with suppress(OSError):
            if os.get_inheritable(descriptor) and os.path.samestat(os.fstat(descriptor), file):
                os.write(descriptor, b"")  # fails if it is open only for reading
                return descriptor
    return None


@contextmanager
def _blaming(path: AnyPath) -> Iterator[None]:
    """Have an error name the file that was asked for, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
