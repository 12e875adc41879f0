"""The commands: mazerunner, mazegen and mazelab."""
