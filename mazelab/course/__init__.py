"""What the assignments and the exercises need: checks, experiments, and the hand-in."""
