"""What a maze, a graph or a state looks like, at each step of an animation."""
