"""Interrupting Python's main thread many times a second, even while it waits for a lock."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

TICK = 0.02  # seconds


def has_timer() -> bool:
    """Windows and browsers have none, and it reaches no thread but the main one."""
    return hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()


@contextmanager
def ticking(on_tick: Callable[[FrameType | None], None]) -> Iterator[None]:
    """Call `on_tick` with the running frame at every tick. An earlier alarm is put back after."""
    began = time.monotonic()
    handler = signal.signal(signal.SIGALRM, lambda _, frame: on_tick(frame))
    delay, interval = signal.setitimer(signal.ITIMER_REAL, TICK, TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
        if delay:
            left = max(1e-6, delay - (time.monotonic() - began))
            signal.setitimer(signal.ITIMER_REAL, left, interval)
