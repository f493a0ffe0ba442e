"""Moving boxes about, and finding out what they touch."""
