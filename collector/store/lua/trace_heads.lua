#!lua flags=no-writes
-- For each trace in KEYS, the fields in ARGV as one string: each after its length in eight digits, or -1 if it is not set.
local heads = {}
for i, key in ipairs(KEYS) do
  local values = redis.call('HMGET', key, unpack(ARGV))
  for j = 1, #ARGV do values[j] = values[j] and string.format('%08d', #values[j]) .. values[j] or '-0000001' end
  heads[i] = table.concat(values)
end
return heads
