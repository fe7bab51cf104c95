#!lua
-- KEYS, here and in every queue script: `due` (entry id by the time it may be sent), `data`, `dead`.
-- The fourth is the time of the owner's deletion.
local id, entry, session, owner, stored = unpack(ARGV)
if not is_deleted(KEYS[4], stored) then enqueue(KEYS[1], KEYS[2], id, entry, session ~= '' and session, owner, now) end
