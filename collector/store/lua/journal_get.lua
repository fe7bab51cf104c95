#!lua flags=no-writes
-- The verdict with this number, if it is still kept. KEYS: the session's verdicts, its outcome.
local place = verdict_place(tonumber(ARGV[1]))
return place and redis.call('LINDEX', KEYS[1], place) or false
