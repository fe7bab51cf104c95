"""Every number that decides a verdict, with its reason. tests/processors/test_thresholds.py holds each from both sides.

Limits that only bound time or memory stand beside the code that they bound.
"""

# What is a claim
QUOTE_FROM = 6
"""Words. Fewer in quotation marks are a name or a turn of phrase."""
BLOCK_QUOTE_FROM = 4
ATTRIBUTED_FROM = 3
"""Words that are enough once someone is said to have said them."""
OWN_COUNT = 10
"""A bare whole number up to this is mostly the writer's own counting, as in "3 options"."""
IN_WORDS_FROM = 13
"""Smaller numbers in words are mostly manners of speech."""

# Quotes
FABRICATED_BELOW = 0.5
"""The overlap under which a quote is `fabricated`. The contract fixes it."""
PARAPHRASE_FROM = 0.6
"""The share of a quote's words that a passage must have, in order, to be its original."""

# Whose words a prompt has
REPEATED_FROM = 0.6
"""The share of a sentence's pairs of words above which it repeats something that was said before."""
RETOLD_FROM = 0.5
"""The share of a sentence's telling words that, with all its numbers, show it to be a model's words retold."""

# Rounding
ABOUT = 0.03
"""How far "about" reaches at the least, as a share of the figure."""
HEDGE_REACH = 0.25
"""How far "nearly" reaches at the most: nearly 1,000 is not 600."""
CONVERSION_SLACK = 0.01
"""People take 1.6 km to the mile."""
RESTATED_SLACK = 0.03
"""A conversion beside its original, as in "79 °F (26 °C)", is rounded more freely."""

# What a figure is said of
RELEVANT_FROM = 0.4
"""A document's score for a sentence, as a share of the best one's, below which a short figure in it is a coincidence."""
PARALLEL_FROM = 0.6
"""The share of a sentence's terms that a source's sentence must have to be taken for the same statement."""
EXTREME_SLACK = 0.1
"""How far short of the true extreme a hedged one, or one of a long series, may fall, as a share of the column's spread."""

# Citations
NEARER_BY = 0.25
"""How many more of a sentence's terms another source must have than the cited one, as a share of them."""
UNRELATED_UP_TO = 0.15
"""The share of a sentence's terms that a source may have by chance."""

# Arithmetic
CHANCE = 1.0
"""How many results may be expected to round to a figure by accident, when the sentence says what it calculates from."""
NEAR_CHANCE = 0.15
"""The same, when its operands only stand near it or share its words."""
BLIND_CHANCE = 0.05
"""The same, when only the digits point to the calculation."""
LENIENCY = 10
"""How many times more is left to chance in an answer that calculates. A figure that needs this gets no finding."""
CALCULATES_FROM = 0.25
"""Derived figures for each unexplained one, from which an answer is taken to calculate."""
WORKSHEET_FROM = 2
"""Calculated figures from which an answer's other unexplained ones, if they are at most half of all, are left alone."""
READER_FROM = 3
"""Stated figures from which an answer's few unexplained differences and estimates are left alone."""
OPERAND_REACH = 600
"""Characters within which a backed figure of the answer may be another's operand."""
