-- A user's session, typed into a headless Neovim that this script starts: `QUOD=<binary> nvim -l session.lua`.

-- Every wait is for a condition. The limit only ends a run that has failed.
local PATIENCE_MS = 120000

local plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0])))
local project = vim.fs.joinpath(vim.fs.dirname(plugin), "example")
local home = vim.fn.tempname()

---@type integer The channel to the Neovim under test.
local editor

---@param code string
---@return any
local function evaluate(code, ...)
  return vim.rpcrequest(editor, "nvim_exec_lua", code, { ... })
end

---@param keys string
local function type_keys(keys)
  vim.rpcrequest(editor, "nvim_input", keys)
end

---@param binary string
local function start(binary)
  local command = { vim.v.progpath, "--clean", "-n", "--headless", "--embed" }
  local env = { XDG_STATE_HOME = home, QUOD_CACHE_DIR = home }
  editor = vim.fn.jobstart(command, { rpc = true, cwd = project, env = env })
  evaluate("vim.opt.runtimepath:append(...)", plugin)
  evaluate("require('quod').setup({ path = ... })", binary)
  type_keys(":edit Proofs.v<CR>")
end

-- Ways to look at the editor, each of which gives a string.
local GOALS = "return table.concat(vim.fn.getbufline('quod://goals', 1, '$'), '\\n')"
local MESSAGES = "return vim.fn.execute('messages')"
local WINDOWS = "return vim.fn.winnr('$') .. ' windows'"
local ERRORS = [[
  local errors = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
  return #errors == 0 and "no errors" or vim.iter(errors):map(function(it)
    local marked = vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})
    return ("line %d <%s> %s"):format(it.lnum + 1, table.concat(marked), it.message)
  end):join("\n")
]]
local PROGRESS = [[
  local marks = vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace("quod.progress"), 0, -1, {})
  return #marks > 0 and "checking" or "idle"
]]

---@param view string
---@param wanted string
local function expect(view, wanted)
  local deadline = vim.uv.now() + PATIENCE_MS
  local seen = evaluate(view)
  while not seen:find(wanted, 1, true) do
    if vim.uv.now() > deadline then
      error(("expected %q in:\n%s\nmessages:%s"):format(wanted, seen, evaluate(MESSAGES)), 2)
    end
    vim.wait(50)
    seen = evaluate(view)
  end
end

-- A missing binary is explained.
start("no-such-quod")
expect(MESSAGES, 'cannot find the program "no-such-quod"')
vim.fn.jobstop(editor)

-- The goals follow the cursor.
start(vim.env.QUOD or "quod")
expect(GOALS, "Not in a proof")
type_keys("6G$")
expect(GOALS, "2 goals")
type_keys("7G$")
expect(GOALS, "No focused goals\n\nUnfocused 1 of 1")
type_keys("8G$")
expect(GOALS, "k, m : nat\nIH : double (k + m) = double k + double m\n")
expect(GOALS, "S (S (double (k + m))) = S (S (double k + double m))")
expect(ERRORS, "no errors")

-- A broken step is marked, and the last good goal stays.
type_keys("9G^Crewrite missing.<Esc>")
expect(ERRORS, "line 9 <missing>")
expect(GOALS, "missing was not found")
expect(GOALS, "S (S (double (k + m)))")

-- A step that runs on shows in the sign column. The repair stops it and clears the error.
type_keys("^Cdo 100000 do 100000 do 100000 idtac.<Esc>")
expect(PROGRESS, "checking")
type_keys("^Crewrite IH.<Esc>")
expect(GOALS, "S (S (double k + double m)) = S (S (double k + double m))")
expect(ERRORS, "no errors")
expect(PROGRESS, "idle")
type_keys("10G$")
expect(GOALS, "No more goals")

-- Columns are right after Greek and astral characters.
type_keys("15G0f.")
expect(GOALS, "α : Prop\n─")
type_keys("f.")
expect(GOALS, "proof : α")
type_keys("$bcwwrong<Esc>")
expect(ERRORS, "line 15 <wrong>")
type_keys("ciwproof<Esc>")
expect(ERRORS, "no errors")

-- An unsaved edit of a required file breaks the proof, and undoing it repairs it.
type_keys(":edit Double.v<CR>5G$r1:buffer Proofs.v<CR>")
expect(ERRORS, "line 7 <")
type_keys(":buffer Double.v<CR>u:buffer Proofs.v<CR>")
expect(ERRORS, "no errors")

-- The window closes and opens again.
type_keys(":QuodGoals<CR>")
expect(WINDOWS, "1 windows")
type_keys("5G$:QuodGoals<CR>")
expect(GOALS, "double (n + m) = double n + double m")
assert(evaluate("return vim.v.errmsg") == "", evaluate(MESSAGES))

-- The goals window does not keep Neovim open.
vim.rpcnotify(editor, "nvim_input", ":quit!<CR>")
assert(vim.fn.jobwait({ editor }, PATIENCE_MS)[1] == 0, "Neovim did not quit")
