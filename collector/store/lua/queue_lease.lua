#!lua flags=allow-oom
-- Hides the oldest due entries from other replicas for a while. A full Redis must still be able to drain.
local lease, budget, horizon = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local bytes, dead_bytes = unpack(redis.call('HMGET', KEYS[2], 'bytes', 'dead_bytes'))
bytes, dead_bytes = tonumber(bytes or 0), tonumber(dead_bytes or 0)

-- A Redis that evicts may have taken one of the three keys. What is left is counted again, and queued if it has no place.
if (bytes > dead_bytes and redis.call('EXISTS', KEYS[1]) == 0) or (dead_bytes > 0 and redis.call('EXISTS', KEYS[3]) == 0) then
  bytes, dead_bytes = 0, 0
  for _, id in ipairs(redis.call('HKEYS', KEYS[2])) do
    if not string.find(id, ':', 1, true) and id ~= 'bytes' and id ~= 'dead_bytes' then
      local size = redis.call('HSTRLEN', KEYS[2], id)
      bytes = bytes + size
      if redis.call('ZSCORE', KEYS[3], id) then dead_bytes = dead_bytes + size else redis.call('ZADD', KEYS[1], 'NX', int(now), id) end
    end
  end
  if bytes == 0 then redis.call('DEL', KEYS[2]) else redis.call('HSET', KEYS[2], 'bytes', int(bytes), 'dead_bytes', int(dead_bytes)) end
end

local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', int(now + horizon), 'WITHSCORES', 'LIMIT', 0, 256)
local leased, more = {}, #due == 512
for i = 1, #due, 2 do
  local size = redis.call('HSTRLEN', KEYS[2], due[i])
  if size > budget and i > 1 then more = true break end
  budget = budget - size
  if size == 0 then
    redis.call('ZREM', KEYS[1], due[i])
  else
    redis.call('ZADD', KEYS[1], int(now + lease), due[i])
    leased[#leased + 1] = {due[i], int(tonumber(due[i + 1])), size}
  end
end
if bytes == 0 then
  redis.call('DEL', KEYS[3])
  return {leased, more and 1 or 0, 0, 0, 0, 0, 0}
end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, int(QUEUE_TTL)) end
local age = due[2] and math.max(now - due[2], 0) or 0
return {leased, more and 1 or 0, bytes - dead_bytes, redis.call('ZCARD', KEYS[1]), redis.call('ZCARD', KEYS[3]), dead_bytes, age}
