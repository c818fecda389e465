#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. Its own Ubuntu has too old a Node.
set -euo pipefail
node=v20.20.2
curl -fsSL "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.gz" | tar -xz -C /usr/local --strip-components=1
npm install -g /autograder/source/kodable-*.tgz
