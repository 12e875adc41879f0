"""Mazes: the rooms and walls, their text format, their graph, and a generator."""
