"""One module for each kind of asset. Each writes its files with `build(out)`."""
