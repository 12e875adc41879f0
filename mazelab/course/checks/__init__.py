"""How a student's code is tried: safely, on which graphs, and against which rules."""
