"""For maintainers: remake the stored notebooks and the mazes of Part B."""
