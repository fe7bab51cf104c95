-- Put after a script that must not run twice when its reply is lost and the command is sent again.
-- The last key is the command's own, and keeps its reply, a number, for longer than a resend takes.
local token = KEYS[#KEYS]
local before = redis.call('GET', token)
if before then return tonumber(before) end
local reply = script() or 0
redis.call('SET', token, reply, 'PX', 30000)
return reply
