#!lua flags=allow-oom
-- Hides the oldest due entries from other replicas for a while. A full Redis must still be able to drain.
local lease, budget, horizon = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', int(now + horizon), 'WITHSCORES', 'LIMIT', 0, 256)
local leased, more = {}, #due == 512
for i = 1, #due, 2 do
  local size = redis.call('HSTRLEN', KEYS[2], due[i])
  if size > budget and i > 1 then more = true break end
  budget = budget - size
  redis.call('ZADD', KEYS[1], int(now + lease), due[i])
  leased[#leased + 1] = {due[i], int(tonumber(due[i + 1])), size}
end
local bytes = redis.call('HGET', KEYS[2], 'bytes')
if not bytes then return {leased, 0, 0, 0, 0, 0} end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, int(QUEUE_TTL)) end
local age = due[2] and math.max(now - due[2], 0) or 0
return {leased, more and 1 or 0, tonumber(bytes), redis.call('ZCARD', KEYS[1]), redis.call('ZCARD', KEYS[3]), age}
