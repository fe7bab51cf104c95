#!lua
-- Lists a trace under a session, and the session in its shard's list. KEYS: the session's traces, the list.
local session, trace_id, first, ttl = unpack(ARGV)
redis.call('ZADD', KEYS[1], 'NX', first, trace_id)
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', int((now - ttl) * 1000))
redis.call('ZADD', KEYS[2], 'LT', first, session)
redis.call('PEXPIRE', KEYS[1], ttl)
redis.call('PEXPIRE', KEYS[2], ttl)
