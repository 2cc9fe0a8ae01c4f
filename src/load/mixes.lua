-- The requests of each kind of caller. A mix is a function that gives a list of them, which is sent round and round.
math.randomseed(1)

local BODY_BYTES = 2 * 1024 * 1024
local time_limit = os.getenv("TIME_LIMIT_MS") or "10000"

local function times(count, make)
  local made = {}
  for index = 1, count do
    made[index] = make(index)
  end
  return made
end

local function array(count, make)
  return "[" .. table.concat(times(count, make), ",") .. "]"
end

local function json(route, body)
  return wrk.format("POST", "/api/v1/" .. route, { ["Content-Type"] = "application/json" }, body)
end

local function text(route, body)
  local path = "/api/v1/" .. route .. "?timeLimitMs=" .. time_limit
  return wrk.format("POST", path, { ["Content-Type"] = "text/plain" }, body)
end

-- A power, drawn by the running totals of its percentages.
local function power(totals)
  local draw = math.random(100)
  for value, total in ipairs(totals) do
    if draw <= total then
      return value
    end
  end
end

local function wall(width, height, marbles, totals, route)
  local grid = array(height, function()
    return array(width, function() return power(totals) end)
  end)
  return json(route or "bricks/solve", ('{"marbles":%d,"timeLimitMs":%s,"grid":%s}'):format(marbles, time_limit, grid))
end

-- `fields` are further members of the request, each with a comma after it.
local function board(width, height, blocked, pieces, route, fields)
  local rows = array(height, function(row)
    local cells = times(width, function(column) return blocked[(row - 1) * width + column] and "#" or "." end)
    return '"' .. table.concat(cells) .. '"'
  end)
  local body = ('{%s"timeLimitMs":%s,"pieces":%s,"board":%s}'):format(fields or "", time_limit, pieces or "[]", rows)
  return json("tilings/" .. (route or "count"), body)
end

local function judge_size_wall()
  return wall(12, 15, 4, { 70, 88, 96, 99, 100 })
end

-- 48 open cells, the most under the judge's 50 that trominoes can fill.
local function judge_size_board()
  return board(7, 7, { [math.random(49)] = true })
end

local function too_hard()
  local small_wall = "4 12 15\n" .. ("1 2 1 1 1 3 1 1 1 1 2 1\n"):rep(15)
  local small_board = "6 8\n" .. ("........\n"):rep(6)
  return {
    wall(30, 30, 60, { 88, 100 }),
    board(99, 99, {}),
    json("bricks/solve", '{"marbles":1,"grid":[' .. ("[],"):rep(BODY_BYTES / 3 - 10) .. "[]]}"),
    wall(64, 64, 256, { 88, 100 }),
    json("tilings/count", '{"board":[' .. ('"",'):rep(BODY_BYTES / 3 - 10) .. '""]}'),
    board(30, 30, {}),
    board(500, 498, {}, '[{"name":"pentominoes"},{"name":"L3"}]'),
    wall(64, 64, 256, { 0, 0, 0, 0, 0, 0, 0, 0, 100 }),
    text("tilings/judge", ("\n"):rep(BODY_BYTES - 20) .. "1\n2 3\n...\n...\n"),
    text("bricks/judge/report", "5600\n" .. small_wall:rep(5600)),
    wall(30, 30, 60, { 88, 100 }, "bricks/moves"),
    board(300, 300, {}, '[{"name":"tetrominoes"}]', "forced"),
    board(500, 500, {}, '[{"name":"pentominoes"}]', "find", '"seed":1,'),
    board(45, 45, {}, '[{"name":"Y5"}]', "find", '"limit":100,'),
    board(61, 59, {}, '[{"name":"S4","value":5},{"name":"5x7","value":36}]', "pack"),
    board(97, 101, {}, '[{"name":"hexominoes"},{"name":"7x11"},{"name":"32x32"}]', "cheapest"),
    wrk.format("GET", "/api/v1/bricks/judge/tests?cases=1000"),
    text("tilings/judge", "10000\n" .. (small_board .. ("\n"):rep(150)):rep(10000)),
  }
end

return {
  ["limits"] = function() return { wrk.format("GET", "/api/v1/limits") } end,
  ["liveness"] = function() return { wrk.format("GET", "/actuator/health/liveness") } end,
  ["judge-size-walls"] = function() return times(100, judge_size_wall) end,
  ["judge-size-boards"] = function() return times(100, judge_size_board) end,
  ["judge-size"] = function()
    return times(100, function(index) return index % 2 == 0 and judge_size_wall() or judge_size_board() end)
  end,
  ["too-hard"] = too_hard,
}
