-- Drives the set-up from docs/neovim.md, and prints what it saw as JSON.
local function wait(what, holds)
  assert(vim.wait(120000, holds, 50), 'Gave up waiting until ' .. what)
end

local function flagged()
  local names = {}
  for _, diagnostic in ipairs(vim.diagnostic.get()) do
    names[vim.fs.basename(vim.api.nvim_buf_get_name(diagnostic.bufnr))] = true
  end
  return names
end

local function main()
  vim.cmd.edit('deploy/queues.yaml')
  wait('each language has a diagnostic', function()
    local names = flagged()
    return names['queues.yaml'] and names['secret.tf'] and names['basket.go']
  end)

  local diagnostic = vim.diagnostic.get(0)[1]
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  local client = vim.lsp.get_clients({ name = 'breakwater' })[1]
  local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local hover = client:request_sync('textDocument/hover', position, 120000).result.contents.value

  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  wait('the quick fix clears the finding', function() return not flagged()['queues.yaml'] end)

  vim.fn.writefile(vim.fn.readfile('deploy/queues.yaml'), 'deploy/copy.yaml')
  wait('a new file on disk is checked', function() return flagged()['copy.yaml'] end)

  vim.cmd('hide edit go.mod')
  vim.lsp.codelens.enable()
  wait('the pin has a lens', function()
    return vim.inspect(vim.lsp.codelens.get({ bufnr = 0 })):find('0.19.7 → 0.20', 1, true) ~= nil
  end)

  vim.cmd('BreakwaterFix')
  wait('the closed files are fixed', function() return not flagged()['secret.tf'] and not flagged()['basket.go'] end)
  vim.cmd('silent wall')
  io.stdout:write(vim.json.encode({ code = diagnostic.code, hover = hover }))
end

local passed, failure = pcall(main)
if not passed then io.stderr:write(tostring(failure)) end
vim.cmd(passed and 'qall!' or 'cquit')
