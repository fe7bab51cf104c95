#!lua flags=allow-oom
-- Hides a trace that is due from the other replicas, and returns until when. KEYS: the shard's schedule.
local due = redis.call('ZSCORE', KEYS[1], ARGV[1])
if not due or tonumber(due) > now then return false end
redis.call('ZADD', KEYS[1], int(now + ARGV[2]), ARGV[1])
return int(now + ARGV[2])
