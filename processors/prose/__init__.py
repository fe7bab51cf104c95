"""Checks prose and Markdown: the claims in a text, and the figures that the evidence states."""
