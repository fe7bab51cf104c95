#!lua
-- ARGV: the key's lifetime and two limits on its counters; then for each counter its name, a coarser name for a hash
-- that has reached the first limit, the coarsest name for one that has reached the second, and its increment.
local limits = {tonumber(ARGV[2]), tonumber(ARGV[3])}
for i = 4, #ARGV, 4 do
  local at = i
  for _, limit in ipairs(limits) do
    if redis.call('HLEN', KEYS[1]) < limit or redis.call('HEXISTS', KEYS[1], ARGV[at]) == 1 then break end
    at = at + 1
  end
  redis.call('HINCRBY', KEYS[1], ARGV[at], ARGV[i + 3])
end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
