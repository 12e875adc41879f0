"""Problems given by their rules, and the graphs that grow from them."""
