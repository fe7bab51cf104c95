"""Checks: each is a function from a claim and the evidence to a ruling. `registry` has the table of them."""
