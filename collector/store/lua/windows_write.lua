#!lua
-- Puts a window in the place of another. KEYS: the index that holds it, the session's own copy.
local old, new, closes, retention = unpack(ARGV)
local keep = int(math.max(closes - now, 0) + retention)
redis.call('ZREM', KEYS[1], old)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', int(now - retention))
redis.call('ZADD', KEYS[1], closes, new)
redis.call('PEXPIRE', KEYS[1], int(math.max(tonumber(keep), redis.call('PTTL', KEYS[1]))))
redis.call('RPUSH', KEYS[2], new)
redis.call('LREM', KEYS[2], 1, old)
redis.call('PEXPIRE', KEYS[2], keep)
