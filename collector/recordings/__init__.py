"""Runs, answers and evaluation cases as files."""
