# One invented quote, and one page that was never fetched.
outcome: intercepted
max_repaired: 1
max_unsupported: 1
