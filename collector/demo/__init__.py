"""`groundwire demo`: a real smolagents pipeline, invented sources, and a scripted model that lies."""
