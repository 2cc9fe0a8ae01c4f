#!/usr/bin/env bash
# Checks the page's scripts and styles: format, lint rules and JSDoc types. --write mends the format. Needs Node.js.
set -euo pipefail
cd "$(dirname "$0")/../.."

npx --yes @biomejs/biome@2.6.11 check --error-on-warnings --config-path=src/lint "$@" src/main/resources/static/{js,css}
npx --yes --package=typescript@7.1.2 tsc --project src/lint
