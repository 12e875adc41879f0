"""Views: controls round a player, which paints an animation in the browser."""
