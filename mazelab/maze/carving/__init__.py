"""Three more ways to make a maze. Each grows one tree, and yields the walls that fall."""
