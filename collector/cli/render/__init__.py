"""How verdicts, sessions and reports look in a terminal or in CI."""
