"""The path that a run took: who did what, what passed between them, and where it went wrong."""
