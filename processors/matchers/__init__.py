"""What counts as the same URL, the same words or the same figure. There is one matcher for each."""
