"""A workbook on graph search. To read the source, begin with graph.py and searches.py."""

import lazy_loader

# __init__.pyi lists the names. Each is imported when it is first used, so that a script pays for
# no widgets, plots or compiler.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
