name: mazelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - matplotlib>=3.9
  - nbformat>=5.10
  - numba>=0.61
  - numpy>=2.0
  - pillow>=10
  - psutil>=5.9
  - pygments>=2.17
  - tqdm>=4.66
  - voila>=0.5.4
  - webencodings>=0.5
  # for the tests
  - hatchling
  - hypothesis
  - mypy
  - nbgrader
  - nbval
  - networkx
  - notebook
  - pytest
  - pytest-timeout
  - pytest-xdist
  - ruff
  - scipy
  - pip
  - pip:
      - import-linter
      - playwright
      - --editable .[site]
