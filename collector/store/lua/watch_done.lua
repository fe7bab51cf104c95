#!lua flags=allow-oom
-- Notes what came of watching a trace, and returns 1 if that is news. KEYS: the shard's schedule, the trace.
local id, lease, result = unpack(ARGV)
-- Another time means that a span has arrived meanwhile.
if tonumber(redis.call('ZSCORE', KEYS[1], id) or 0) == tonumber(lease) then redis.call('ZREM', KEYS[1], id) end
local first, before = unpack(redis.call('HMGET', KEYS[2], ':first', ':watched'))
if not first or before == result or before == 'checked' then return 0 end
redis.call('HSET', KEYS[2], ':watched', result)
return 1
