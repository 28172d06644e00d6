#!/usr/bin/env bash
# Types, lints and tests the pages' scripts. It needs Node 20 and a built tool (cargo build -p xtask).
set -euo pipefail
cd "$(dirname "$0")"

missing=()
command -v chromium >/dev/null || missing+=(chromium)
command -v npm >/dev/null || missing+=(npm)
if ((${#missing[@]})); then
    ../../.ci/apt-install "${missing[@]}"
fi

npm ci --no-audit --no-fund
npm run --silent check
npm test
