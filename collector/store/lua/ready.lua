#!lua flags=allow-oom
-- Fails on a replica, but not on a Redis that is only full: that one must stay reachable, to be drained and freed.
redis.call('SET', KEYS[1], 1, 'PX', 1000)
