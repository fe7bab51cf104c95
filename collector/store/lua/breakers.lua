#!lua
-- KEYS[1] has "failures reopens probing" for each breaker that is not simply closed.
-- ARGV: threshold, cooldown, then pairs of a name and what happened: f a failure, s a success, ? a request to be let through.
local threshold, cooldown, admitted = tonumber(ARGV[1]), tonumber(ARGV[2]), 1
for i = 3, #ARGV, 2 do
  local stored = redis.call('HGET', KEYS[1], ARGV[i])
  local failures, reopens, probing = string.match(stored or '0 0 0', '(%d+) (%d+) (%d+)')
  failures, reopens, probing = tonumber(failures), tonumber(reopens), tonumber(probing)
  for event in string.gmatch(ARGV[i + 1], '.') do
    local open = now < reopens -- what ends while it is open began before, and is old news
    if event == '?' and reopens > 0 then
      if open or now < probing then admitted = 0 else probing = now + cooldown end
    elseif event == 's' and not open then
      failures, reopens, probing = 0, 0, 0
    elseif event == 'f' and not open then
      failures = failures + 1
      if failures >= threshold then reopens, probing = now + cooldown, 0 end
    end
  end
  if failures > 0 and (stored or redis.call('HLEN', KEYS[1]) < 10000) then
    redis.call('HSET', KEYS[1], ARGV[i], int(failures) .. ' ' .. int(reopens) .. ' ' .. int(probing))
    redis.call('PEXPIRE', KEYS[1], 86400000)
  elseif stored then
    redis.call('HDEL', KEYS[1], ARGV[i])
  end
end
return admitted
