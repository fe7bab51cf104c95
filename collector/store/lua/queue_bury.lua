#!lua flags=allow-oom
-- Moves an entry to the dead letters, keeping only the part of it that was refused.
local id, entry, reason = unpack(ARGV)
if redis.call('ZREM', KEYS[1], id) == 1 and redis.call('HEXISTS', KEYS[2], id) == 1 then
  redis.call('HINCRBY', KEYS[2], 'bytes', #entry - redis.call('HSTRLEN', KEYS[2], id))
  redis.call('HINCRBY', KEYS[2], 'dead_bytes', #entry)
  redis.call('HSET', KEYS[2], id, entry, id .. ':reason', reason)
  redis.call('HDEL', KEYS[2], id .. ':tries')
  redis.call('ZADD', KEYS[3], int(now), id)
  redis.call('PEXPIRE', KEYS[3], int(QUEUE_TTL))
end
