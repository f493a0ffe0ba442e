"""The tests. The notebooks are tests too: nbval runs them."""
