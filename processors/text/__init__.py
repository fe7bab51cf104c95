"""Reading text, with no knowledge of tools or answers: URLs, words, quotes, figures, sentences and tables."""
