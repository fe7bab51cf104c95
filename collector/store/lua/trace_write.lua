#!lua
-- Stores facts, decides the trace's session if it now can be, and queues the spans.
-- KEYS: the trace, its held entries, the shard's traces to count, to decide and to watch, then each queue's `due` and `data`.
local trace, held, uncounted, undecided, unwatched = unpack(KEYS, 1, 5)
local retention, hold, max_bytes, watch_after, trace_id, certain, adopter, root_key, key, key_rank, ended, flags, origin,
  senders, entry_id, entry, messages = unpack(ARGV, 1, 17)
local function some(value) return value ~= '' and value end

local session, guess, rank, first, bytes, has_root, last_end, timed, known_senders =
  unpack(redis.call('HMGET', trace, ':session', ':key', ':rank', ':first', ':bytes', ':root', ':end', ':timed', ':senders'))
local created = not first
if created then
  if #ARGV == 17 and messages == '' then return {'', '', '0', 0, 0, 0, {}} end -- deleted before its session was settled
  first = clock[1] .. string.format('%06d', clock[2])
  redis.call('HSET', trace, ':first', first, ':origin', string.sub(origin, 21))
end
-- The origin comes after the time at which its last agent or model span ended. The service that spoke last has answered.
if string.find(flags, ':speaks', 1, true) then
  local speaker = redis.call('HGET', trace, ':speaker')
  if not speaker or string.sub(speaker, 1, 20) < string.sub(origin, 1, 20) then redis.call('HSET', trace, ':speaker', origin) end
end
-- A trace may cross services. Each sender is a line of JSON, and a trace keeps 4 KiB of them.
known_senders = known_senders or ''
for line in string.gmatch(senders, '[^\n]+') do
  if #known_senders + #line < 4096 and not string.find(known_senders, line, 1, true) then
    known_senders = known_senders .. line .. '\n'
    redis.call('HSET', trace, ':senders', known_senders)
  end
end

local added, size = 0, tonumber(bytes or 0)
for i = 18, #ARGV, 2 do
  if size + #ARGV[i + 1] > tonumber(max_bytes) then
    if redis.call('HEXISTS', trace, ARGV[i]) == 0 then redis.call('HSET', trace, ':damaged', 1) end
  elseif redis.call('HSETNX', trace, ARGV[i], ARGV[i + 1]) == 1 then
    added, size = added + 1, size + #ARGV[i + 1]
  end
end
-- Each message is its id, its length in nine digits, and its value, which begins with when it was seen. The earliest stays.
local at = 1
while at <= #messages do
  local field, length = ':m:' .. string.sub(messages, at, at + 15), tonumber(string.sub(messages, at + 16, at + 24))
  local value = string.sub(messages, at + 25, at + 24 + length)
  local kept = redis.call('HGET', trace, field)
  if not kept and size + length > tonumber(max_bytes) then
    redis.call('HSET', trace, ':damaged', 1)
  elseif not kept or string.sub(value, 1, 20) < string.sub(kept, 1, 20) then
    redis.call('HSET', trace, field, value)
    size = size + length - (kept and #kept or 0)
  end
  at = at + 25 + length
end
-- `:end` holds only while `:timed` equals `:spans`: an older release adds spans and moves neither.
if last_end and last_end > ended then ended = last_end end
redis.call('HSET', trace, ':bytes', int(size), ':last', int(now), ':end', ended, ':timed', int((timed or 0) + added))
redis.call('HINCRBY', trace, ':spans', added)
for flag in string.gmatch(flags, '%S+') do redis.call('HSET', trace, flag, 1) end
has_root = has_root or string.find(flags, ':root', 1, true)

-- Counting reads the whole trace, so it waits for a span that can tell whose the others are, longer in a large trace.
if (added > 0 or messages ~= '') and not string.find(flags, ':imported', 1, true) then
  local telling = has_root or string.find(flags, ':agent', 1, true)
  redis.call('ZADD', uncounted, 'LT', int(now + (telling and 300 + size / 1000 or 30000)), trace_id)
  redis.call('PEXPIRE', uncounted, retention)
  local remote, speaks = unpack(redis.call('HMGET', trace, ':remote', ':speaks'))
  if some(watch_after) and speaks and (has_root or remote) then
    redis.call('ZADD', unwatched, int(now + watch_after), trace_id)
    redis.call('PEXPIRE', unwatched, retention)
  end
end

local ready = 0
if not session then
  if some(key) and (not rank or key_rank < rank) then
    guess = key
    redis.call('HSET', trace, ':key', key, ':rank', key_rank)
    redis.call('HSET', held, 'guess:' .. key, 1)
  end
  -- A root with no key of its own, over spans that have one, is left for the caller to weigh.
  session = some(certain) or (created and some(adopter)) or some(root_key) or (has_root and not guess and trace_id)
  if session then
    redis.call('HSET', trace, ':session', session)
    redis.call('ZREM', undecided, trace_id)
  else
    redis.call('ZADD', undecided, int(now), trace_id)
    redis.call('PEXPIRE', undecided, 3600000)
  end
end

local guesses = {}
if session then
  local waiting = redis.call('HGETALL', held)
  for i = 1, #waiting, 2 do
    local id = waiting[i]
    if string.sub(id, 1, 6) == 'guess:' then
      guesses[#guesses + 1] = string.sub(id, 7)
    else
      for q = 6, #KEYS, 2 do
        local due = redis.call('HEXISTS', KEYS[q + 1], id) == 1 and redis.call('ZSCORE', KEYS[q], id)
        if due then redis.call('HSET', KEYS[q + 1], id .. ':session', session) end
        if due and tonumber(due) == tonumber(waiting[i + 1]) then -- otherwise it is being sent
          redis.call('ZADD', KEYS[q], int(now), id)
          ready = 1
        end
      end
    end
  end
  if #waiting > 0 then redis.call('DEL', held) end
elseif not guess then
  redis.call('HSET', held, 'guess:' .. trace_id, 1)
end

if some(entry_id) then
  local due = session and now or now + hold
  for q = 6, #KEYS, 2 do
    if enqueue(KEYS[q], KEYS[q + 1], entry_id, entry, session, trace_id, due) and not session then
      redis.call('HSET', held, entry_id, int(due))
    end
  end
  if session then ready = 1 end
end

redis.call('PEXPIRE', trace, retention)
if not session then redis.call('PEXPIRE', held, retention) end
return {session or '', guess or trace_id, first, created and 1 or 0, has_root and 1 or 0, ready, guesses}
