#!lua flags=no-writes
-- The windows under any of KEYS that closed no earlier than ARGV[1].
local found = {}
for _, key in ipairs(KEYS) do
  for _, window in ipairs(redis.call('ZRANGEBYSCORE', key, ARGV[1], '+inf')) do found[#found + 1] = window end
end
return found
