#!lua flags=allow-oom
-- Takes traces that are due to be counted, for a minute. KEYS: the shard's schedule, its undecided traces.
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', int(now), 'LIMIT', 0, ARGV[1])
for _, id in ipairs(due) do redis.call('ZADD', KEYS[1], int(now + 60000), id) end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', int(now - 3600000))
return {due, redis.call('ZCARD', KEYS[2]), int(now)}
