import gc
import time


def best_of(job, most=25, seconds=0.6):
    """The least time that the job takes, of at least two runs."""
    gc.collect()
    gc.freeze()  # so that no job pays to collect the garbage of another's huge graph
    times = []
    while len(times) < most and (len(times) < 2 or sum(times[1:]) < seconds):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    gc.unfreeze()
    return min(times)


def duration(seconds):
    milliseconds = 1000 * seconds
    return f"{milliseconds:,.0f} ms" if milliseconds >= 10 else f"{milliseconds:.2g} ms"


def times(ratio):
    return f"{ratio:,.0f}×" if ratio >= 9.95 else f"{ratio:.2g}×"


def table(title, *headings):
    print(f"\n### {title}\n")
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
