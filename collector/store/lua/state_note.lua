#!lua
-- Adds an event that changes nothing to the history, which lives as long as the state. KEYS: the state, its history.
local ttl = redis.call('PTTL', KEYS[1])
if ttl == -2 then return end
redis.call('RPUSH', KEYS[2], ARGV[1])
redis.call('LTRIM', KEYS[2], -10000, -1)
if ttl > 0 then redis.call('PEXPIRE', KEYS[2], int(ttl)) end
