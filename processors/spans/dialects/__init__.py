"""One processor for each tracing convention. The first to recognise a span gives it its kind."""
