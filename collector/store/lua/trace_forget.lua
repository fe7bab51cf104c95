#!lua flags=allow-oom
-- Removes the fields in ARGV from a trace: messages that an earlier trace of its session has.
if redis.call('EXISTS', KEYS[1]) == 0 then return end
local freed = 0
for _, field in ipairs(ARGV) do
  if string.sub(field, 1, 3) == ':m:' then freed = freed + redis.call('HSTRLEN', KEYS[1], field) end
  redis.call('HDEL', KEYS[1], field)
end
redis.call('HINCRBY', KEYS[1], ':bytes', int(0 - freed))
redis.call('HSET', KEYS[1], ':continued', 1)
