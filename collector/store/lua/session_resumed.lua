#!lua flags=no-writes
-- Each session that began before a time and has been active since, with its beginning; or nil if too many were active.
-- KEYS: the shard's sessions by beginning, and by last activity.
local earliest, most = unpack(ARGV)
if redis.call('ZCOUNT', KEYS[2], earliest, '+inf') > tonumber(most) then return false end
local found = {}
for _, session in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], earliest, '+inf')) do
  local began = redis.call('ZSCORE', KEYS[1], session)
  if began and tonumber(began) < tonumber(earliest) then
    found[#found + 1] = session
    found[#found + 1] = began
  end
end
return found
