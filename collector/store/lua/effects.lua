-- Put around every script in the in-process store. It returns the script's reply, and each command that the script ran with
-- that command's reply if it is a number, so that the writes can be logged. The script takes the place of SCRIPT.
local effects, server = {}, redis
local redis = {call = function(...)
  local reply, command = server.call(...), {}
  for i, part in ipairs({...}) do command[i] = type(part) == 'number' and string.format('%.17g', part) or part end
  effects[#effects + 1] = {type(reply) == 'number' and reply or -1, command}
  return reply
end}
local function wrapped()
-- SCRIPT
end
return {wrapped() or false, effects}
