-- Uses the story in the current folder as an author would, and writes down what Neovim shows.
local seen = {}

local function wait(what, find)
  local found
  assert(vim.wait(60000, function() found = find(); return found end, 20), 'Gave up waiting for ' .. what)
  return found
end

local function keys(typed) vim.api.nvim_feedkeys(vim.keycode(typed), 'xt', false) end
local function find(text) vim.cmd('1'); assert(vim.fn.search('\\V' .. text) > 0, text) end
local function line() return vim.trim(vim.api.nvim_get_current_line()) end

local function problem(code)
  return wait(code, function()
    return vim.iter(vim.diagnostic.get(0)):find(function(one) return one.code == code end)
  end)
end

local function open(name)
  vim.cmd.edit(name)
  wait('the server', function() return vim.lsp.get_clients({ bufnr = 0 })[1] end)
end

vim.ui.select = function(items, _, choose) choose(items[1], 1) end
vim.fn.inputlist = function() return 1 end

local ok, failure = pcall(function()
  open('story.yaml')
  find('not rich')
  keys('wcwrcih<Esc>')
  local slip = problem('unknown-name')
  seen.marked = vim.api.nvim_buf_get_text(0, slip.lnum, slip.col, slip.end_lnum, slip.end_col, {})[1]
  vim.lsp.buf.code_action({ apply = true })
  seen.fixed = wait('the fix', function() return line():match('if: not rich') end)

  find("deck'")
  keys('<C-]>')
  seen.jumped = vim.fn.expand('%:.') .. ' ' .. line()
  open('parts/sea.yaml')

  find('visits')
  seen.colour = wait('colours', function() return (vim.lsp.semantic_tokens.get_at_pos() or {})[1] end).type
  vim.lsp.buf.hover()
  local popup = wait('hover', function() return vim.b.lsp_floating_preview end)
  seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, true))
  vim.api.nvim_win_close(popup, true)

  find('goto: isle')
  keys('Cchoices: [{text: Land, goto: isle, if: 9 < go<Esc>')
  vim.o.virtualedit = 'onemore'
  keys('$l')
  local at = vim.lsp.util.make_position_params(0, 'utf-16')
  local _, reply = next(vim.lsp.buf_request_sync(0, 'textDocument/completion', at, 60000))
  local offer = vim.iter(reply.result):find(function(item) return item.label == 'gold' end)
  vim.lsp.util.apply_text_edits({ offer.textEdit }, vim.api.nvim_get_current_buf(), 'utf-16')
  keys('A}]<Esc>')
  seen.completed = line()
  seen.finding = problem('dead-end').message
  find('9 <')
  keys('r1')
  wait('a clean story', function() return #vim.diagnostic.get() == 0 end)

  find('isle,')
  vim.lsp.buf.rename('island')
  wait('the rename', function() return line():match('goto: island') end)
  vim.cmd('wall')
end)

seen.failure = not ok and failure or nil
vim.fn.writefile({ vim.json.encode(seen) }, 'seen.json')
vim.cmd('qall!')
