#!lua flags=allow-oom
-- Forgets the entries in ARGV, and returns the bytes that are left to send.
local freed, dead = 0, tonumber(redis.call('HGET', KEYS[2], 'dead_bytes') or 0)
for _, id in ipairs(ARGV) do
  local size = redis.call('HSTRLEN', KEYS[2], id)
  freed = freed + size
  redis.call('HDEL', KEYS[2], id, id .. ':session', id .. ':owner', id .. ':reason', id .. ':tries')
  redis.call('ZREM', KEYS[1], id)
  if redis.call('ZREM', KEYS[3], id) == 1 then
    dead = math.max(dead - size, 0)
    redis.call('HSET', KEYS[2], 'dead_bytes', int(dead))
  end
end
local left = redis.call('HINCRBY', KEYS[2], 'bytes', 0 - freed)
if left <= 0 then redis.call('DEL', KEYS[2]) end
return math.max(left - dead, 0)
