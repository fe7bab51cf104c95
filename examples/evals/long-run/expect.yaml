outcome: clean
completed: true
min_consistency: 1
min_checked: 10
max_tokens: 35000
