-- quod for Neovim: runs `quod lsp` for Rocq files, with a goals window and progress in the sign column.

local goals = require("quod.goals")
local progress = require("quod.progress")

local M = {}

---@class quod.Options
---@field path? string The binary: a name on `PATH` or a path. The default is `quod`.
---@field open_goals? boolean Open the goals window beside the first Rocq file. The default is true.

local PROJECT_FILES = { "_RocqProject", "_CoqProject" }

local HIGHLIGHTS = {
  QuodHeading = "Title",
  QuodHypothesis = "Identifier",
  QuodRule = "NonText",
  QuodError = "DiagnosticError",
  QuodMessage = "DiagnosticInfo",
  QuodProgress = "DiagnosticWarn",
}

-- Neovim tells Rocq from Verilog and V by the text, which a new file lacks. In a project there is no doubt.
local function detect_by_project()
  ---@param file string
  ---@return string?
  local function filetype(file)
    return vim.fs.root(file, PROJECT_FILES) and "coq" or nil
  end
  vim.filetype.add({ pattern = { [".*%.v"] = filetype } })
end

---@param options? quod.Options
function M.setup(options)
  options = options or {}
  local binary = vim.fs.normalize(options.path or "quod")
  -- Normalising drops a leading `./`, which would turn the path into a name.
  if options.path and options.path:find("/") then
    binary = vim.fs.abspath(binary)
  end
  local goals_are_due = options.open_goals ~= false

  detect_by_project()
  for name, link in pairs(HIGHLIGHTS) do
    vim.api.nvim_set_hl(0, name, { link = link, default = true })
  end
  vim.api.nvim_create_user_command("QuodGoals", goals.toggle, { desc = "Open or close the goals window" })

  local group = vim.api.nvim_create_augroup("quod", {})
  if vim.fn.executable(binary) == 0 then
    local advice = 'quod: cannot find the program "%s". Install quod, or give its `path` to require("quod").setup.'
    vim.api.nvim_create_autocmd("FileType", {
      group = group,
      pattern = "coq",
      once = true,
      callback = vim.schedule_wrap(function()
        vim.notify(advice:format(binary), vim.log.levels.ERROR)
      end),
    })
    return
  end

  goals.follow_cursor(group)
  vim.lsp.config("quod", {
    cmd = { binary, "lsp" },
    filetypes = { "coq" },
    root_markers = vim.list_extend(vim.deepcopy(PROJECT_FILES), { "dune-project", ".git" }),
    flags = { debounce_text_changes = 20 },
    handlers = {
      ["$/coq/fileProgress"] = function(_, report)
        progress.show(report)
        -- The goals also change when a required file does.
        if #report.processing == 0 then
          goals.refresh()
        end
      end,
    },
    on_attach = function(_, buffer)
      vim.bo[buffer].commentstring = "(* %s *)"
      if goals_are_due then
        goals_are_due = false
        goals.open()
      end
      goals.refresh()
    end,
    on_exit = vim.schedule_wrap(function()
      progress.clear()
      goals.refresh()
    end),
  })
  vim.lsp.enable("quod")
end

return M
