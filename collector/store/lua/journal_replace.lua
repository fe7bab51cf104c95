#!lua
-- Replaces a verdict unless it has changed since it was read, and returns 1 if it did.
-- KEYS: the session's verdicts, its outcome, and its shard's lists of unlabelled and of labelled verdicts.
local number, before, after, ttl, session, time, unlabelled, labelled = unpack(ARGV)
local place = verdict_place(tonumber(number))
if not place or redis.call('LINDEX', KEYS[1], place) ~= before then return 0 end
redis.call('LSET', KEYS[1], place, after)
list_verdict(KEYS[3], number, session, time, unlabelled == '1', ttl)
list_verdict(KEYS[4], number, session, time, labelled == '1', ttl)
return 1
