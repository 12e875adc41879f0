"""Shapes, colours and layout, and painting them with matplotlib."""
