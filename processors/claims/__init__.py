"""What an answer says that can be checked, each claim with its place and what it is about."""
