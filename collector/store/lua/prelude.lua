-- Put before every script. Times are Redis's own, in milliseconds, so replicas need not agree on a clock.
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function int(number) return string.format('%.0f', number) end
local QUEUE_TTL = 30 * 86400000 -- renewed by every lease: a queue expires only when no replica has run for this long

-- Whether the deletion that `key` notes came at or after a time, in microseconds.
local function is_deleted(key, since) return tonumber(redis.call('GET', key) or -1) >= tonumber(since) end

-- Adds an entry to one shard of a queue, unless a resend finds it still there.
-- A deletion finds the entry by its session or, if it has none yet, by its owner: the trace.
local function enqueue(due_key, data_key, id, entry, session, owner, due)
  if redis.call('HSETNX', data_key, id, entry) == 0 then return false end
  redis.call('HSET', data_key, id .. (session and ':session' or ':owner'), session or owner)
  redis.call('ZADD', due_key, int(due), id)
  -- Either key may be new: a shard that holds only dead letters has `data` and no `due`.
  if redis.call('HINCRBY', data_key, 'bytes', #entry) == #entry then redis.call('PEXPIRE', data_key, int(QUEUE_TTL)) end
  if redis.call('ZCARD', due_key) == 1 then redis.call('PEXPIRE', due_key, int(QUEUE_TTL)) end
  return true
end

