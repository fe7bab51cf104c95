"""Every number that decides a verdict, with its reason. Tests hold them from both sides.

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

# Whether a value is of the same thing
TELLING_DIGITS = 3
"""Significant digits from which a number counts as a word that two sentences share."""
PARTICULAR_DIGITS = 4
"""Significant digits from which a number is too particular to match by chance, in any evidence."""
MATCH_CHANCE = 0.03
"""How many of the evidence's numbers may be expected to round to a shorter one, for a match to show anything."""
TIED_FROM = 2
"""What a source's sentence must share with the answer's: its words, and the figure's unit or noun."""
NEARBY_FIGURES = 8
"""Figures on either side that may be a figure's operands, or may already give the value that would refute it."""

# A source's other value
SHORT_CLAUSE = 5
"""Terms. A longer clause that names no row may be about something else than the rest of its sentence."""
OWN_SUBJECT_FROM = 3
"""Terms. A shorter clause, such as "On 3 May,", only leads up to the row that is named after it."""
SAME_ORDER = 10
"""A count of things that is more times off than this from the field of their name is of something else."""
PEERS_FROM = 2
"""Other cells of a column that must copy the source's, to show which column it is."""
PARALLEL_TERMS = 3
"""The fewest terms by which a sentence can be told to be a source's."""
PARALLEL_FROM = 0.6
"""The share of a sentence's terms that a source's sentence must have to be taken for the same statement."""
SLOT_FROM = 2
"""Of the four words around a figure, how many must be those around the source's."""
COPY_FROM = 1.25
"""The likeness, out of 1.5, from which the answer's sentence is the source's but for the figure."""
PARALLEL_MARGIN = 0.1
"""How much more alike a sentence with another value must be than one with the same."""
EXTREME_SLACK = 0.1
"""How far short of the true extreme a hedged one, or one of a long series, may fall, as a share of the column's spread."""
LONG_SERIES = 12
FEW_KINDS = 6
"""A column with no more values than this sorts its rows into kinds, of which a superlative may mean one."""
FEW_VALUES = 16
"""In a run with more, a calculation is a likely origin of a figure that no source has."""
FEW_ALIKE = 4
"""The same, of values that are of the figure's own order."""

# The answer's own calculation and count
OPERAND_WORDS = 3
"""Words that may name an operand, as in "2 checked bags × $50"."""
LIST_FROM = 3
"""Items. Two things after a colon are as often a description."""
MISCOUNT = 2
"""How far a count may be from the length of its list. Further off, the list is a sample or is of something else."""

# Near copies, and lists
NAME_LENGTHS = (5, 7, 10)
"""Letters from which a word one, two or three edits away is a copy of it. Shorter words are often so near by chance."""
IDENTIFIER_LENGTHS = (4, 8)
"""The same, of an identifier's characters."""
OPAQUE_DIGITS = 5
"""A code with no more may be a product's, such as WH-1000XM5, unless its sentence or a result shows it to be a record's."""
FULL_PAGE = 20
"""Rows. A shorter list that is as long as its call's limit may well be all that was wanted."""

# JSON
CHANGED_FROM = 0.25
"""The share of a column that, if it is two fields or more, differs from its records on purpose and not by a slip."""
REQUEST_UP_TO = 1000
"""Characters of a text that says what this one task is."""
ADJUSTMENT = 0.75
"""How far a discount or a tax may move a price, as a share of it."""

# Citations
NEARER_BY = 0.25
"""How many more of a sentence's terms another source must have than the cited one, as a share of them."""
UNRELATED_UP_TO = 0.15
"""The share of a sentence's terms that a source may have by chance."""

# The search for a calculation
CUED_CHANCE = 0.15
"""How many results may be expected to round to a figure by accident, of a step that its sentence has a word for."""
BLIND_CHANCE = 0.02
"""The same, of any step."""
OWN_SENTENCE = 4
"""How many times more is left to chance for operands in the figure's sentence or list, or in cells that it names."""
NEIGHBOURHOOD = 0.3
"""Results within this share of a figure show how likely an accident is."""
SPREAD = 0.05
"""At least this share of all results is taken to lie there."""

# Arguments
AMOUNT_OPERANDS = 40
"""Among more figures than this, some arithmetic gives any amount, so none is ruled out."""
