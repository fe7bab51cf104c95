#!lua flags=allow-oom
-- Takes traces out of a session, and an empty session out of the list. KEYS: the session's traces, the list.
for i = 2, #ARGV do redis.call('ZREM', KEYS[1], ARGV[i]) end
if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('ZREM', KEYS[2], ARGV[1]) end
