#!/usr/bin/env bash
# 32 callers overload a 256 MiB heap for a minute, beside stalled uploads and slow readers, while others send judge-size
# puzzles and probe liveness. DURATION sets another number of seconds.
set -euo pipefail
# shellcheck source=src/load/service.sh
source "$(dirname "$0")/service.sh"
# shellcheck source=src/load/slow-callers.sh
source ./slow-callers.sh

duration=${DURATION:-60}
export TIME_LIMIT_MS=2000

live_heap_mib() {
  jcmd "$service_pid" GC.class_histogram | awk '$1 == "Total" { printf "%.1f", $3 / 1048576 }'
}

longest_solve_ms() {
  curl -fs "$url/actuator/prometheus" |
    awk '/^gridsolver_solves_seconds_max/ && $NF > most { most = $NF } END { if (most) printf "%d", most * 1000 }'
}

# `judge/tests` takes no time limit of its own.
start_service -Xmx256m -Dgridsolver.limits.default-time-limit-ms=$TIME_LIMIT_MS
# The first requests load classes and fill caches, which stay; the heap is compared from after them.
load too-hard 2 6
load judge-size 2 5
stalls_ended=$(stall_uploads 500)
sleep 3
heap_before=$(live_heap_mib)

load judge-size 2 "$duration" 20 &
callers=($!)
load liveness 2 "$duration" 20 &
callers+=($!)
read_slowly "$duration" &
callers+=($!)
for ((end = SECONDS + duration - 10; SECONDS < end; )); do stall_uploads 500 && sleep 1; done >/dev/null &
callers+=($!)
load too-hard 32 "$duration"
wait "${callers[@]}"
longest_solve=$(longest_solve_ms)

# With the slots free, the slow readers all get their answers, and hold the memory for large responses.
sleep 12
TIME_LIMIT_MS=10000 read_slowly 30 &
readers=$!
sleep 4
listed_after=$(TIME_LIMIT_MS=10000 seconds_until_listed)
wait "$readers"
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
# The probes do no work, so their tail is the collector's and the machine's. A puzzle that queued would wait far longer.
expect "judge-size: p99, ms (liveness: $(figure liveness p99-ms))" "$(figure judge-size p99-ms)" \
  "<= 3 * $(figure liveness p99-ms)"
expect "longest solve with a limit of $TIME_LIMIT_MS, ms" "$longest_solve" "<= $((TIME_LIMIT_MS + 250))"
expect "stalled uploads, with 10 s for a body: last to end, s" "$stalls_ended" "<= 12"
expect "a large list behind three slow readers: wait, s" "$listed_after" "<= 22"
grep -E -A 3 'OutOfMemoryError| ERROR | WARN ' "$scratch/service.log" | tee "$scratch/complaints" || true
expect "lines of errors and warnings in the log" "$(wc -l <"$scratch/complaints")" "== 0"
# Tomcat keeps the buffers of each connection that it has served at once.
expect "live heap afterwards, MiB (before: $heap_before)" "$(live_heap_mib)" "<= $heap_before + 8"
exit $((failures > 0))
