#!lua flags=allow-oom
-- Queues every dead letter again, and returns how many there were.
local dead = redis.call('ZRANGE', KEYS[3], 0, -1)
for _, id in ipairs(dead) do redis.call('ZADD', KEYS[1], int(now), id) end
redis.call('DEL', KEYS[3])
redis.call('HDEL', KEYS[2], 'dead_bytes')
redis.call('PEXPIRE', KEYS[1], int(QUEUE_TTL))
return #dead
