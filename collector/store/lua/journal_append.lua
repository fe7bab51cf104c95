#!lua
-- Returns 2 for a run's first verdict, 1 for another event to be counted, 0 if it has been, and less if it was not kept.
-- KEYS: the session's events of one kind, its outcome, the time of its deletion, and its shard's lists of unlabelled and
-- of labelled verdicts.
local event, kept, ttl, outcome, checked, intercepted, answer, first, ended, session, time, unlabelled, labelled = unpack(ARGV)
local counts, news = 1, 0
local deleted = first ~= '0' and redis.call('GET', KEYS[3])
if deleted and tonumber(first) <= tonumber(deleted) then return -2 end -- its evidence was deleted while it was checked
if answer ~= '' then -- it was watched
  local through, at = unpack(redis.call('HMGET', KEYS[2], 'reconciled_through', 'reconciled_at'))
  if through and (tonumber(first) <= tonumber(through) or tonumber(ended) <= tonumber(at)) then return -1 end
  if redis.call('HSETNX', KEYS[2], 'watched:' .. answer, 1) == 0 then return -1 end
  redis.call('HSET', KEYS[2], 'watched_last', first)
elseif first ~= '0' and ended ~= '0' then -- the run has been reconciled
  if redis.call('HGET', KEYS[2], 'reconciled_through') ~= first then news = 1 end
  redis.call('HSET', KEYS[2], 'reconciled_through', first, 'reconciled_at', ended)
  if redis.call('HGET', KEYS[2], 'watched_last') == first then counts = 1 - redis.call('HDEL', KEYS[2], 'watched_last') end
end
if event ~= '' then
  redis.call('RPUSH', KEYS[1], event)
  redis.call('LTRIM', KEYS[1], '-' .. kept, -1)
  redis.call('PEXPIRE', KEYS[1], ttl)
end
if outcome ~= '' then
  if event ~= '' then
    redis.call('HINCRBY', KEYS[2], outcome, 1)
    redis.call('HINCRBY', KEYS[2], 'checked_items', int(checked * counts))
    redis.call('HINCRBY', KEYS[2], 'intercepted_items', int(intercepted * counts))
    local number = verdict_count()
    for list, belongs in pairs({[KEYS[4]] = unlabelled, [KEYS[5]] = labelled}) do
      if belongs == '1' then list_verdict(list, int(number), session, time, true, ttl) end
      if number > tonumber(kept) then list_verdict(list, int(number - kept), session, time, false) end
    end
  end
  redis.call('PEXPIRE', KEYS[2], ttl)
end
return counts * (1 + news)
