#!/usr/bin/env bash
# Types, lints and tests the pages' scripts. It needs Node 20, Chromium and a built tool (cargo build -p xtask).
set -euo pipefail
cd "$(dirname "$0")"

npm ci --no-audit --no-fund
npm run --silent check
npm test
