"""The way in: receivers take spans, processors read them, and Redis has them before they are acknowledged."""
