-- Atom BASIC in Neovim 0.11 or later. Copy this file to ~/.config/nvim/after/plugin/.
vim.filetype.add({ extension = { bas = "atombasic" } })
vim.lsp.config("atom", { cmd = { "atom", "lsp" }, filetypes = { "atombasic" } })
vim.lsp.enable("atom")

-- The debugger needs the plugin nvim-dap, which also reads a project's .vscode/launch.json.
local has_dap, dap = pcall(require, "dap")
if has_dap then
  dap.adapters.atom = { type = "executable", command = "atom", args = { "debug", "--dap" } }
  dap.configurations.atombasic = { { type = "atom", request = "launch", name = "This file", program = "${file}" } }
end
