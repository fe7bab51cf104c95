#!lua flags=allow-oom
-- Puts one entry off, twice as long as last time and at most a minute. Returns how often that has been done.
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) or redis.call('HEXISTS', KEYS[2], ARGV[1]) == 0 then return 0 end
local tries = redis.call('HINCRBY', KEYS[2], ARGV[1] .. ':tries', 1)
redis.call('ZADD', KEYS[1], int(now + math.min(250 * 2 ^ tries, 60000)), ARGV[1])
return tries
