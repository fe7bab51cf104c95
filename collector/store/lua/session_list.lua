#!lua
-- Lists a trace under a session, and the session in its shard's lists.
-- KEYS: the session's traces, the shard's sessions by beginning, and by last activity.
local session, trace_id, first, ttl = unpack(ARGV)
redis.call('ZADD', KEYS[1], 'NX', first, trace_id)
for i = 2, 3 do redis.call('ZREMRANGEBYSCORE', KEYS[i], '-inf', int((now - ttl) * 1000)) end
redis.call('ZADD', KEYS[2], 'LT', first, session)
redis.call('ZADD', KEYS[3], int(now * 1000), session)
for i = 1, 3 do redis.call('PEXPIRE', KEYS[i], ttl) end
