import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../scripts/lib/programs.mjs';
import { boxesOf } from '../../engine/kodable/program/program';
import { caseText, programOf, ROOT } from '../support/cases';
import { withKodableOnPath } from '../support/cli';
import { folderWith } from '../support/folder';

const SESSION = `
vim.cmd('edit a.kdbl')
local function wait_for(count) return vim.wait(60000, function() return #vim.diagnostic.get(0) == count end) end
wait_for(1)
local problem = vim.diagnostic.get(0)[1]
vim.ui.select = function(items, options, choose)
  for _, item in ipairs(items) do
    if options.format_item(item):find('Insert shortest program', 1, true) then choose(item) end
  end
end
vim.lsp.buf.code_action()
local is_clean = wait_for(0)
vim.cmd('write')
vim.fn.writefile({ vim.fn.json_encode({ problem.col, problem.code, is_clean }) }, 'result.json')
`;

describe('Neovim, set up as the manual says', () => {
  it('shows the failing move, and inserts the shortest program', function () {
    const nvim = onPath('nvim');
    if (!nvim && !process.env.CI) this.skip();
    const [, documented] = /```lua\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs', 'other-editors.md'), 'utf8'));
    const folder = folderWith({
      'init.lua': documented,
      'session.lua': SESSION,
      'a.map': caseText('maps', 'classic.map'),
      'a.kdbl': 'Right Down Left\n',
    });
    const env = { ...withKodableOnPath(), XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, XDG_STATE_HOME: folder };
    const { status, stderr } = spawnSync(
      nvim,
      ['--headless', '-u', 'init.lua', '-c', 'luafile session.lua', '-c', 'qall!'],
      { cwd: folder, env, encoding: 'utf8' },
    );
    assert.equal(status, 0, stderr);
    assert.deepEqual(JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8')), [11, 'blocked', true], stderr);
    assert.equal(boxesOf(programOf(readFileSync(join(folder, 'a.kdbl'), 'utf8'))), 10);
  });
});
