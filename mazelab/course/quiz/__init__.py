"""Printable quizzes: a sheet and a key for each name on a roster."""
