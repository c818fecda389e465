# Not yet run. The checks that have been run are those of .ci/run.
name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      # With no editor installed, @vscode/test-electron downloads desktop VS Code for the host tests. The runners
      # come with Chrome. The UI and install tests need code-server and Debian's programs, and are left to .ci/run.
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm test -- .test.ts .page.ts .host.ts
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.os }}
          path: out/screenshots
          if-no-files-found: ignore
