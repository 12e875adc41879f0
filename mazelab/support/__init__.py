"""What every part needs and the course does not teach: errors, files, progress, display."""
