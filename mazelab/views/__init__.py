"""Pictures and widgets. Matplotlib draws what is still, and one canvas whatever moves."""
