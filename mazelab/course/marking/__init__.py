"""Marking Part A: a student's own `mazerunner`, in any language, judged by its six lines."""
