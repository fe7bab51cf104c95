#!lua flags=no-writes
-- Redis's time. It takes a key only so that a Cluster knows which node to ask.
return int(now)
