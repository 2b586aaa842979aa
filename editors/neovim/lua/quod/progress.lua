-- A bar in the sign column beside the lines that the server has yet to check.

local M = {}

---@class quod.FileProgress The parameters of `$/coq/fileProgress`.
---@field textDocument lsp.VersionedTextDocumentIdentifier
---@field processing { range: lsp.Range }[]

-- Work that ends sooner is not shown, or the bar would flicker at each key.
local DELAY_MS = 150

local namespace = vim.api.nvim_create_namespace("quod.progress")

---@type table<integer, { range: lsp.Range }[]> By buffer.
local unchecked = {}

---@param buffer integer
local function draw(buffer)
  if not vim.api.nvim_buf_is_loaded(buffer) then
    return
  end
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  local last = vim.api.nvim_buf_line_count(buffer) - 1
  for _, part in ipairs(unchecked[buffer] or {}) do
    vim.api.nvim_buf_set_extmark(buffer, namespace, math.min(part.range.start.line, last), 0, {
      end_row = math.min(part.range["end"].line, last),
      sign_text = "▎",
      sign_hl_group = "QuodProgress",
      priority = 1,
    })
  end
end

---@param report quod.FileProgress
function M.show(report)
  local buffer = vim.uri_to_bufnr(report.textDocument.uri)
  if #report.processing == 0 then
    unchecked[buffer] = nil
    draw(buffer)
  else
    unchecked[buffer] = report.processing
    vim.defer_fn(function()
      if unchecked[buffer] == report.processing then
        draw(buffer)
      end
    end, DELAY_MS)
  end
end

function M.clear()
  for buffer in pairs(unchecked) do
    unchecked[buffer] = nil
    draw(buffer)
  end
end

return M
