#!lua
-- Sets fields of a session's hash, unless the session has been deleted since the trace that they come from began.
-- KEYS: the hash, the time of the session's deletion. ARGV: the trace's beginning, the hash's lifetime, fields and values.
if is_deleted(KEYS[2], ARGV[1]) then return end
for i = 3, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
