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
# Short turns, so that a drift in the machine's speed falls on every mix alike.
declare -A rate
turns=10
for ((turn = 0; turn < turns; turn++)); do
  for mix in "${mixes[@]}"; do
    load "$mix" 8 2
    expect_all_answered "$mix" >"$scratch/verdicts"
    grep FAILED "$scratch/verdicts" || true
    rate[$mix]=$((${rate[$mix]:-0} + $(figure "$mix" per-second) / turns))
  done
done
for mix in "${mixes[@]}"; do
  echo "$mix: ${rate[$mix]} requests a second"
done
for mix in "${mixes[@]:1}"; do
  share=$(awk "BEGIN { printf \"%.2f\", ${rate[$mix]} / ${rate[limits]} }")
  expect "$mix: share of the rate of limits" "$share" ">= 0.5"
done
exit $((failures > 0))
