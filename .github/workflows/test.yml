name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.x"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # The runner has Chrome already. These are for the test of `mazerunner -v`.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xdotool
      - run: make test
        env:
          MAZELAB_NO_SKIPS: "1"
