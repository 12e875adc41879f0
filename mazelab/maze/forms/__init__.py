"""The forms that a maze file takes: a walled picture, a grid of cells, or an image."""
