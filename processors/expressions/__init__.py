"""One small language for an answer's own calculations, the gateway's formulas and the search.

A leaf points into the evidence or the answer. Above it are arithmetic, units, time, and count, sum, mean, min and max.
"""
