-- Put before the journal's scripts. KEYS[1] is a session's verdicts, and KEYS[2] its outcome.
local function verdict_count()
  local counts = redis.call('HMGET', KEYS[2], 'intercepted', 'inconclusive', 'clean')
  return (tonumber(counts[1]) or 0) + (tonumber(counts[2]) or 0) + (tonumber(counts[3]) or 0)
end

-- Whether the session has been deleted since its trace began to arrive at `first`. KEYS[3] is the time of its deletion.
local function was_deleted(first) return first ~= '0' and is_deleted(KEYS[3], first) end

-- Only the latest verdicts are kept, and each keeps its number.
local function verdict_place(number)
  local kept = redis.call('LLEN', KEYS[1])
  local place = number - 1 - math.max(verdict_count() - kept, 0)
  return place >= 0 and place < kept and int(place)
end

local function list_verdict(list, number, session, time, belongs, ttl)
  if not belongs then return redis.call('ZREM', list, number .. ':' .. session) end
  redis.call('ZREMRANGEBYSCORE', list, '-inf', int((now - ttl) * 1000))
  redis.call('ZADD', list, time, number .. ':' .. session)
  redis.call('PEXPIRE', list, ttl)
end

