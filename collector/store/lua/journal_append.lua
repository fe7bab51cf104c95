#!lua
-- KEYS: the session's events of one kind, its outcome.
local event, kept, ttl, outcome, checked, intercepted = unpack(ARGV)
redis.call('RPUSH', KEYS[1], event)
redis.call('LTRIM', KEYS[1], '-' .. kept, -1)
redis.call('PEXPIRE', KEYS[1], ttl)
if outcome ~= '' then
  redis.call('HINCRBY', KEYS[2], outcome, 1)
  redis.call('HINCRBY', KEYS[2], 'checked_items', checked)
  redis.call('HINCRBY', KEYS[2], 'intercepted_items', intercepted)
  redis.call('PEXPIRE', KEYS[2], ttl)
end
