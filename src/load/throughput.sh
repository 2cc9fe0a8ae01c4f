#!/usr/bin/env bash
# Judge-size solves beside the cheapest route there is, in one run. Takes about two minutes.
set -euo pipefail
# shellcheck source=src/load/service.sh
source "$(dirname "$0")/service.sh"

start_service -Xmx1g
mixes=(limits judge-size-walls judge-size-boards)
for mix in "${mixes[@]}" "${mixes[@]}"; do
  load "$mix" 8 12 # warm-up
done
for mix in "${mixes[@]}"; do
  load "$mix" 8 10
  expect_all_answered "$mix"
  echo "$mix: $(figure "$mix" per-second) requests a second"
done
for mix in "${mixes[@]:1}"; do
  share=$(awk "BEGIN { printf \"%.2f\", $(figure "$mix" per-second) / $(figure limits per-second) }")
  expect "$mix: share of the rate of limits" "$share" ">= 0.5"
done
exit $((failures > 0))
