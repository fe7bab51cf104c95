"""Calls the model that the user lends. `processors.reading` makes the question and verifies the reply."""
