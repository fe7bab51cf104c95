#!lua flags=allow-oom
-- Marks spans as counted, unless another replica has counted since. KEYS: the shard's schedule, the trace.
local id, before, after, spans, again, totals = unpack(ARGV)
local counted, stored = unpack(redis.call('HMGET', KEYS[2], ':counted', ':spans'))
if stored and (counted or '') ~= before then return 0 end
if stored then redis.call('HSET', KEYS[2], ':counted', after, ':totals', totals) end
if stored and stored ~= spans then again = int(now + 1000) end
if again == '' or not stored then redis.call('ZREM', KEYS[1], id) else redis.call('ZADD', KEYS[1], 'XX', again, id) end
return stored and 1 or 0
