"""Holds each claim to the evidence and gives a ruling. No check changes an answer."""
