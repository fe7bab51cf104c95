#!lua
-- Notes that a listed session is active now. A deleted session stays out. KEYS: as for session_list.
local session, ttl = unpack(ARGV)
if redis.call('ZSCORE', KEYS[2], session) then
  redis.call('ZADD', KEYS[3], int(now * 1000), session)
  redis.call('PEXPIRE', KEYS[3], ttl)
end
