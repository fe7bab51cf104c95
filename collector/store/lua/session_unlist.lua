#!lua flags=allow-oom
-- Takes traces out of a session, and an empty session out of the lists. KEYS: as for session_list.
for i = 2, #ARGV do redis.call('ZREM', KEYS[1], ARGV[i]) end
if redis.call('EXISTS', KEYS[1]) == 0 then
  for i = 2, 3 do redis.call('ZREM', KEYS[i], ARGV[1]) end
end
