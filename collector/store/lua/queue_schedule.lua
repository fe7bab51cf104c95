#!lua flags=allow-oom
-- ARGV: 'at' or 'in', then pairs of an entry id and a time.
local base = ARGV[1] == 'in' and now or 0
for i = 2, #ARGV, 2 do redis.call('ZADD', KEYS[1], 'XX', int(base + ARGV[i + 1]), ARGV[i]) end
