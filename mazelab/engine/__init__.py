"""Runs a search from outside: counts it, stops it, records it, or compiles it."""
