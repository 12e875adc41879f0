"""What every test needs, those of the notebooks and the doctests too."""

from tools.refresh import prepare_environment

prepare_environment()
