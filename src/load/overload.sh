#!/usr/bin/env bash
# 32 callers overload a 256 MiB heap for a minute, while others send judge-size puzzles and probe liveness.
set -euo pipefail
# shellcheck source=src/load/service.sh
source "$(dirname "$0")/service.sh"

export TIME_LIMIT_MS=2000

live_heap_mib() {
  jcmd "$service_pid" GC.class_histogram | awk '$1 == "Total" { printf "%.1f", $3 / 1048576 }'
}

longest_solve_ms() {
  curl -fs "$url/actuator/prometheus" |
    awk '/^gridsolver_solves_seconds_max/ && $NF > most { most = $NF } END { if (most) printf "%d", most * 1000 }'
}

start_service -Xmx256m
# The first requests load classes and fill caches, which stay; the heap is compared from after them.
load too-hard 2 6
load judge-size 2 5
sleep 3
heap_before=$(live_heap_mib)

load judge-size 2 60 20 &
small_callers=$!
load liveness 1 60 100 &
prober=$!
load too-hard 32 60
wait "$small_callers" "$prober"
sleep 5

expected=0
for status in 200 400 422 503; do
  expect "too-hard: replies with $status" "$(figure too-hard "$status")" "> 0"
  expected=$((expected + $(figure too-hard "$status")))
done
expect "too-hard: other replies" "$(($(figure too-hard replies) - expected))" "== 0"
expect "too-hard: time-outs and resets" "$(figure too-hard socket-errors)" "== 0"
expect "too-hard: longest wait for a 422, s" "$(figure too-hard longest-without-422)" "<= 5"
expect_all_answered liveness
expect_all_answered judge-size
expect "judge-size: p99, ms" "$(figure judge-size p99-ms)" "< 250"
expect "longest solve with a limit of $TIME_LIMIT_MS, ms" "$(longest_solve_ms)" "<= $((TIME_LIMIT_MS + 250))"
grep -E -A 3 'OutOfMemoryError| ERROR | WARN ' "$scratch/service.log" | tee "$scratch/complaints" || true
expect "lines of errors and warnings in the log" "$(wc -l <"$scratch/complaints")" "== 0"
# Tomcat keeps the buffers of each connection that it has served at once.
expect "live heap afterwards, MiB (before: $heap_before)" "$(live_heap_mib)" "<= $heap_before + 8"
exit $((failures > 0))
