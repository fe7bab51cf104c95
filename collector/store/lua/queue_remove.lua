#!lua flags=allow-oom
-- Forgets the entries in ARGV, and returns the bytes that are left.
local freed = 0
for _, id in ipairs(ARGV) do
  freed = freed + redis.call('HSTRLEN', KEYS[2], id)
  redis.call('HDEL', KEYS[2], id, id .. ':session', id .. ':reason', id .. ':tries')
  redis.call('ZREM', KEYS[1], id)
  redis.call('ZREM', KEYS[3], id)
end
local left = redis.call('HINCRBY', KEYS[2], 'bytes', 0 - freed)
if left <= 0 then redis.call('DEL', KEYS[2]) end
return left
