import assert from 'node:assert/strict';
import { relativePath, resolvePath, shownPathOf } from '../../../app/common/uri';

describe('Paths between URIs', () => {
  const cases = [
    ['file:///class/C%23%201', '../maps/a.map', 'file:///class/maps/a.map'],
    ['file:///c%3A/class', 'd:/maps/a.map', 'file:///d%3A/maps/a.map'],
    ['file://school/share/class', 'c:/maps/a.map', 'file:///c%3A/maps/a.map'],
    ['file://school/share/class', '../a.map', 'file://school/share/a.map'],
    ['vscode-vfs://host/class', 'a.map', 'vscode-vfs://host/class/a.map'],
  ];
  for (const [folder, path, uri] of cases) {
    it(`${path} from ${folder}, and back`, () => {
      assert.deepEqual([resolvePath(folder, path), relativePath(folder, uri)], [uri, path]);
    });
  }

  it('shows a path as its own system writes it', () => {
    const shown = {
      'file:///c%3A/Users/Jo/My%20Maps': 'C:\\Users\\Jo\\My Maps',
      'vscode-userdata:/c%3A/Users/Jo': 'C:\\Users\\Jo',
      'file://school/share/class': '\\\\school\\share\\class',
      'file:///Users/jo/My%20Maps': '/Users/jo/My Maps',
      'vscode-vfs://host/class': '/class',
    };
    assert.deepEqual(Object.keys(shown).map(shownPathOf), Object.values(shown));
  });

  it("follows a network path only on the folder's own server", () => {
    assert.equal(resolvePath('file://school/share', '//School/maps/a.map'), 'file://school/maps/a.map');
    assert.doesNotMatch(resolvePath('file://school/share', '//other/maps/a.map'), /^file:\/\/other/);
    assert.equal(relativePath('file://school/share', 'file://other/share/a.map'), '//other/share/a.map');
  });
});
