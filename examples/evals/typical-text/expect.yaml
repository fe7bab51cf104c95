outcome: clean
completed: true
min_checked: 3
max_tokens: 600
given:
  - Did dredging stay within its budget of $5 million?
