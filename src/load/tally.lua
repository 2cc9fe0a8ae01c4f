-- Sends the mix that its argument names, on one wrk thread, and prints a "name: value" line for each figure.
local mixes = require("mixes")
local requests
local sent = 0
local sender

-- Global, since that is how the thread's figures reach done().
statuses = { ["200"] = 0, ["400"] = 0, ["422"] = 0, ["503"] = 0 }
last_422 = os.time()
longest_without_422 = 0

function setup(thread)
  sender = thread
end

function init(arguments)
  requests = mixes[arguments[1]]()
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

local pause_ms = tonumber(os.getenv("PAUSE_MS") or "")
if pause_ms then
  function delay()
    return pause_ms
  end
end

function response(status)
  statuses[tostring(status)] = (statuses[tostring(status)] or 0) + 1
  if status == 422 then
    longest_without_422 = math.max(longest_without_422, os.time() - last_422)
    last_422 = os.time()
  end
end

function done(summary, latency)
  local errors = summary.errors
  for status, count in pairs(sender:get("statuses")) do
    print(status .. ": " .. count)
  end
  print("replies: " .. summary.requests)
  print("per-second: " .. math.floor(summary.requests / summary.duration * 1e6))
  print("p99-ms: " .. math.ceil(latency:percentile(99) / 1000))
  print("socket-errors: " .. errors.connect + errors.read + errors.write + errors.timeout)
  print("longest-without-422: " .. math.max(sender:get("longest_without_422"), os.time() - sender:get("last_422")))
end
