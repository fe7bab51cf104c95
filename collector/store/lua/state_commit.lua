#!lua
-- Replaces a session's state if it is still at the revision that was read, with its history and its review.
-- KEYS: the state, its history, its reviews, the shard's open reviews and its decided ones.
local revision, state, ttl, paused, review_id, review, earlier_id, earlier = unpack(ARGV, 1, 8)
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= revision then return 0 end
redis.call('HSET', KEYS[1], 'revision', int(revision + 1), 'state', state)
for i = 9, #ARGV do redis.call('RPUSH', KEYS[2], ARGV[i]) end
redis.call('LTRIM', KEYS[2], -10000, -1)
if earlier_id ~= '' then redis.call('HSET', KEYS[3], earlier_id, earlier) end
if review_id ~= '' then
  redis.call('HSET', KEYS[3], review_id, review)
  if paused == '1' then
    redis.call('ZADD', KEYS[4], int(now), review_id)
  else
    redis.call('ZREM', KEYS[4], review_id)
    redis.call('ZREMRANGEBYSCORE', KEYS[5], '-inf', int(now - ttl))
    redis.call('ZADD', KEYS[5], int(now), review_id)
    redis.call('PEXPIRE', KEYS[5], ttl)
  end
end
for i = 1, 3 do -- a person may take longer than the evidence lasts
  if paused == '1' then redis.call('PERSIST', KEYS[i]) else redis.call('PEXPIRE', KEYS[i], ttl) end
end
return 1
