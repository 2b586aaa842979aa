-- The goals window, which follows the cursor.

local render = require("quod.render")

local M = {}

local NAME = "quod://goals"

-- The pause before asking again when a change has overtaken the request.
local RETRY_MS = 200

local WINDOW_OPTIONS = {
  number = false,
  relativenumber = false,
  signcolumn = "no",
  foldcolumn = "0",
  list = false,
  spell = false,
  wrap = true,
  linebreak = true,
  breakindent = true,
  breakindentopt = "shift:2",
  winfixwidth = true,
  winfixbuf = true,
}

local namespace = vim.api.nvim_create_namespace("quod.goals")

---@type integer The goals buffer. Unloaded or invalid while no window shows it.
local buffer = -1

---@type { client: vim.lsp.Client, id: integer }? The one request whose answer is still wanted.
local pending

---@return integer? window The goals window of the current tab page.
local function find_window()
  local window = vim.fn.bufwinid(buffer)
  return window ~= -1 and window or nil
end

---@param lines quod.Line[]
local function display(lines)
  if not vim.api.nvim_buf_is_loaded(buffer) then
    return
  end
  local texts = vim.tbl_map(function(line)
    return line.text
  end, lines)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, texts)
  vim.bo[buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for row, line in ipairs(lines) do
    if line.highlight then
      local mark = { end_col = line.highlight_bytes or #line.text, hl_group = line.highlight }
      vim.api.nvim_buf_set_extmark(buffer, namespace, row - 1, 0, mark)
    end
  end
  local key_row = vim.iter(ipairs(lines)):find(function(_, line)
    return line.is_key
  end)
  for _, window in ipairs(vim.fn.win_findbuf(buffer)) do
    vim.api.nvim_win_set_cursor(window, { key_row or 1, 0 })
    vim.fn.win_execute(window, "normal! zb")
  end
end

-- Outside insert mode the cursor is on a character, which counts as passed: on a full stop it shows the step's result.
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@return lsp.Position
local function cursor_position(encoding)
  local row, bytes = unpack(vim.api.nvim_win_get_cursor(0))
  local line = vim.api.nvim_get_current_line()
  if bytes < #line and not vim.startswith(vim.api.nvim_get_mode().mode, "i") then
    bytes = bytes + 1 + vim.str_utf_end(line, bytes + 1)
  end
  return { line = row - 1, character = vim.str_utfindex(line, encoding, bytes, false) }
end

--- Asks for the goals at the cursor, if it is in a Rocq file and the window is open.
function M.refresh()
  if vim.bo.filetype ~= "coq" or not find_window() then
    return
  end
  if pending then
    pending.client:cancel_request(pending.id)
    pending = nil
  end
  local client = vim.lsp.get_clients({ name = "quod", bufnr = 0 })[1]
  if not client then
    display(render.notice("quod is not running for this file."))
    return
  end
  local parameters = {
    textDocument = vim.lsp.util.make_text_document_params(0),
    position = cursor_position(client.offset_encoding),
    pp_format = "Str",
    mode = "Prev",
  }
  ---@type lsp.Handler
  local function receive(failure, answer, context)
    if not (pending and pending.client == client and pending.id == context.request_id) then
      return
    end
    pending = nil
    if not failure then
      display(render.answer(answer))
    elseif failure.code == vim.lsp.protocol.ErrorCodes.ContentModified then
      vim.defer_fn(M.refresh, RETRY_MS)
    else
      display(render.notice("No goals: " .. failure.message))
    end
  end
  ---@diagnostic disable-next-line: param-type-mismatch (Neovim's types list the standard methods alone.)
  local _, id = client:request("proof/goals", parameters, receive, 0)
  pending = id and { client = client, id = id } or nil
end

function M.open()
  if find_window() then
    return
  end
  if not vim.api.nvim_buf_is_valid(buffer) then
    buffer = vim.api.nvim_create_buf(false, true)
    vim.api.nvim_buf_set_name(buffer, NAME)
    vim.bo[buffer].bufhidden = "wipe"
    vim.bo[buffer].modifiable = false
    vim.bo[buffer].undolevels = -1
    vim.bo[buffer].syntax = "coq"
  end
  local width = math.floor(vim.o.columns * 0.4)
  local window = vim.api.nvim_open_win(buffer, false, { split = "right", win = -1, width = width })
  for option, value in pairs(WINDOW_OPTIONS) do
    vim.wo[window][0][option] = value
  end
  M.refresh()
end

function M.toggle()
  local window = find_window()
  if window then
    vim.api.nvim_win_close(window, true)
  else
    M.open()
  end
end

-- So that `:quit` in the last file does not leave the goals behind on their own.
local function close_with_last_window()
  local window = find_window()
  local splits = vim.tbl_filter(function(other)
    return vim.api.nvim_win_get_config(other).relative == ""
  end, vim.api.nvim_tabpage_list_wins(0))
  local current = vim.api.nvim_get_current_win()
  if window and window ~= current and #splits == 2 and vim.list_contains(splits, current) then
    vim.api.nvim_win_close(window, true)
  end
end

---@param group integer An autocommand group.
function M.follow_cursor(group)
  local events = { "BufEnter", "CursorMoved", "CursorMovedI", "TextChanged", "TextChangedI" }
  vim.api.nvim_create_autocmd(events, { group = group, callback = M.refresh })
  vim.api.nvim_create_autocmd("QuitPre", { group = group, callback = close_with_last_window })
end

return M
