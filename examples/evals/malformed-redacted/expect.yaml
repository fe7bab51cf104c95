outcome: inconclusive
max_repaired: 0
max_unsupported: 0
