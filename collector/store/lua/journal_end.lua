#!lua
-- Notes that the pipeline has reconciled a run, so that the run is not watched now.
-- Returns 2 for the run's first verdict, 1 for a later one, 0 if watching has counted the run, and -2 if it was deleted.
-- KEYS: the session's verdicts, its outcome, and the time of its deletion.
local first, time, ttl = unpack(ARGV)
if was_deleted(first) then return -2 end
local through, watched = unpack(redis.call('HMGET', KEYS[2], 'reconciled_through', 'watched_last'))
redis.call('HSET', KEYS[2], 'reconciled_through', first, 'reconciled_at', time)
redis.call('PEXPIRE', KEYS[2], ttl)
if watched == first then
  redis.call('HDEL', KEYS[2], 'watched_last')
  return 0
end
return through == first and 1 or 2
