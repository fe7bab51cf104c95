#!lua flags=allow-oom
-- Notes the time of a deletion, in microseconds. It is kept as long as a queue may be, for other replicas' overflow.
redis.call('SET', KEYS[1], clock[1] .. string.format('%06d', clock[2]), 'PX', int(QUEUE_TTL))
