"""The reader: a model proposes, and code verifies. Nothing here calls the model.

sources, selection, question   what the model is asked
replies                        what it replied, as data
places, formulas, verifier     what of that code can confirm
"""
