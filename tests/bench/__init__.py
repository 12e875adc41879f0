"""The benchmark: `make bench`, or `make bench ONLY="searches player"`. It prints Markdown."""
