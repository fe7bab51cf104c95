#!lua
-- KEYS, here and in every queue script: `due` (entry id by the time it may be sent), `data`, `dead`.
enqueue(KEYS[1], KEYS[2], ARGV[1], ARGV[2], ARGV[3] ~= '' and ARGV[3], now)
