# Copy this to .github/workflows/ in a pupil's repository, which also holds course/, work/ and the file from npm pack.
name: Kodable
on: push
permissions:
  contents: read
jobs:
  mark:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm install -g ./kodable-*.tgz
      - run: kodable grade work --maps course --pupil "$GITHUB_ACTOR" --junit results.xml --require won
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results
          path: results.xml
