-- Lays out an answer to `proof/goals` as lines.

local M = {}

---@class quod.Hypothesis Neighbours in a context that have the same type and value.
---@field names string[]
---@field def? string
---@field ty string

---@class quod.Goal
---@field hyps quod.Hypothesis[]
---@field ty string

---@class quod.Goals
---@field goals quod.Goal[]
---@field stack quod.Goal[][][] For each bullet and brace, the goals before and after it.
---@field shelf quod.Goal[]
---@field given_up quod.Goal[]

---@class quod.Answer
---@field goals? quod.Goals Absent outside proofs. After an error, the last good ones.
---@field messages { text: string }[]
---@field error? string

---@class quod.Line
---@field text string
---@field highlight? string
---@field highlight_bytes? integer How much of the line is highlighted, if not all.
---@field is_key? boolean The first such line is kept in view, however long the context.

local RULE = ("─"):rep(30)

-- Neovim decodes a JSON null in an object as nil or as `vim.NIL`, depending on its version.
---@param value any
---@return boolean
local function is_given(value)
  return value ~= nil and value ~= vim.NIL
end

---@param lines quod.Line[]
---@param text string
---@param highlight? string
local function add(lines, text, highlight)
  for line in vim.gsplit(text, "\r?\n") do
    table.insert(lines, { text = line, highlight = highlight })
  end
end

---@param lines quod.Line[]
---@param hypothesis quod.Hypothesis
local function add_hypothesis(lines, hypothesis)
  local names, first = table.concat(hypothesis.names, ", "), #lines + 1
  local value = is_given(hypothesis.def) and " := " .. hypothesis.def or ""
  add(lines, ((names .. value .. " : " .. hypothesis.ty):gsub("\n", "\n  ")))
  lines[first].highlight, lines[first].highlight_bytes = "QuodHypothesis", #names
end

---@param lines quod.Line[]
---@param title string
---@param goals quod.Goal[]
local function add_conclusions(lines, title, goals)
  for index, goal in ipairs(goals) do
    add(lines, "")
    add(lines, ("%s %d of %d"):format(title, index, #goals), "QuodRule")
    add(lines, goal.ty)
  end
end

---@param lines quod.Line[]
---@param goals quod.Goals
local function add_goals(lines, goals)
  local unfocused = {}
  for _, level in ipairs(goals.stack) do
    vim.list_extend(unfocused, level[1])
    vim.list_extend(unfocused, level[2])
  end
  local count, current = #goals.goals, goals.goals[1]
  if current then
    add(lines, count == 1 and "1 goal" or count .. " goals", "QuodHeading")
    add(lines, "")
    for _, hypothesis in ipairs(current.hyps) do
      add_hypothesis(lines, hypothesis)
    end
    add(lines, RULE, "QuodRule")
    add(lines, current.ty)
    lines[#lines].is_key = true
  else
    local remaining = #unfocused + #goals.shelf + #goals.given_up
    add(lines, remaining > 0 and "No focused goals" or "No more goals", "QuodHeading")
  end
  add_conclusions(lines, "Other goal", vim.list_slice(goals.goals, 2))
  add_conclusions(lines, "Unfocused", unfocused)
  add_conclusions(lines, "Shelved", goals.shelf)
  add_conclusions(lines, "Given up", goals.given_up)
end

---@param text string
---@return quod.Line[]
function M.notice(text)
  local lines = {}
  add(lines, text, "QuodRule")
  return lines
end

---@param answer quod.Answer
---@return quod.Line[]
function M.answer(answer)
  local lines = {}
  if is_given(answer.error) then
    add(lines, answer.error .. "\n", "QuodError")
    lines[1].is_key = true
  end
  for _, message in ipairs(answer.messages) do
    add(lines, message.text .. "\n", "QuodMessage")
  end
  if is_given(answer.goals) then
    add_goals(lines, answer.goals)
  else
    add(lines, "Not in a proof", "QuodHeading")
  end
  return lines
end

return M
