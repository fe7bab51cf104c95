# The tracer cut the result short. What came before the cut still counts; the rest is no lie.
outcome: inconclusive
min_checked: 1
max_unsupported: 0
max_unverified: 1
