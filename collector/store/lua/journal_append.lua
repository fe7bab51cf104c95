#!lua
-- Returns 1 if the event was kept, -1 if its watched answer has a verdict already, and -2 if its evidence was deleted.
-- KEYS: the session's events of one kind, its outcome, the time of its deletion, and its shard's lists of unlabelled and
-- of labelled verdicts.
local event, kept, ttl, outcome, checked, intercepted, answer, first, ended, session, time, unlabelled, labelled = unpack(ARGV)
if was_deleted(first) then return -2 end
if answer ~= '' then -- it was watched
  local through, at = unpack(redis.call('HMGET', KEYS[2], 'reconciled_through', 'reconciled_at'))
  if through and (tonumber(first) <= tonumber(through) or tonumber(ended) <= tonumber(at)) then return -1 end
  if redis.call('HSETNX', KEYS[2], 'watched:' .. answer, 1) == 0 then return -1 end
  redis.call('HSET', KEYS[2], 'watched_last', first)
end
redis.call('RPUSH', KEYS[1], event)
redis.call('LTRIM', KEYS[1], '-' .. kept, -1)
redis.call('PEXPIRE', KEYS[1], ttl)
if outcome ~= '' then
  redis.call('HINCRBY', KEYS[2], outcome, 1)
  redis.call('HINCRBY', KEYS[2], 'checked_items', checked)
  redis.call('HINCRBY', KEYS[2], 'intercepted_items', intercepted)
  redis.call('PEXPIRE', KEYS[2], ttl)
  local number = verdict_count()
  for list, belongs in pairs({[KEYS[4]] = unlabelled, [KEYS[5]] = labelled}) do
    if belongs == '1' then list_verdict(list, int(number), session, time, true, ttl) end
    if number > tonumber(kept) then list_verdict(list, int(number - kept), session, time, false) end
  end
end
return 1
