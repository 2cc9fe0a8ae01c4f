# shellcheck shell=bash
# What the load scripts share: a service of their own on loopback, wrk, and the verdicts.

cd "$(dirname "${BASH_SOURCE[0]}")" || exit
port=${PORT:-8099}
url=http://127.0.0.1:$port
scratch=$(mktemp -d)
failures=0

# start_service JVM_FLAG...
start_service() {
  local jar=../../target/grid-solver.jar
  [[ -f $jar ]] || { echo "build the jar first: ./mvnw package -DskipTests" >&2; exit 2; }
  ! curl -s -o /dev/null "$url" || { echo "port $port is taken; set PORT to another" >&2; exit 2; }
  java "$@" -jar "$jar" --server.address=127.0.0.1 --server.port="$port" >"$scratch/service.log" 2>&1 &
  service_pid=$!
  trap 'kill "$service_pid"; wait "$service_pid" || true; rm -r "$scratch"' EXIT
  curl -fs -o /dev/null --retry 60 --retry-delay 1 --retry-all-errors "$url/actuator/health/readiness"
}

# load MIX CONNECTIONS SECONDS [PAUSE_MS] writes the figures that tally.lua prints to a file named after the mix.
load() {
  PAUSE_MS=${4:-} wrk --threads 1 --connections "$2" --duration "$3" --timeout 15s --script tally.lua "$url" -- "$1" \
    >"$scratch/$1"
}

# figure MIX NAME
figure() {
  awk -v name="$2:" '$1 == name { print $2 }' "$scratch/$1"
}

# expect DESCRIPTION VALUE COMPARISON, such as: expect "p99, ms" 12.5 "< 250"
expect() {
  local verdict=ok
  if [[ -z $2 ]] || ! awk "BEGIN { exit !($2 $3) }"; then
    verdict=FAILED
    failures=$((failures + 1))
  fi
  printf '%-58s %10s   %-10s %s\n' "$1" "$2" "$3" "$verdict"
}

# expect_all_answered MIX
expect_all_answered() {
  expect "$1: replies" "$(figure "$1" replies)" "> 0"
  expect "$1: replies other than 200" "$(($(figure "$1" replies) - $(figure "$1" 200)))" "== 0"
  expect "$1: time-outs and resets" "$(figure "$1" socket-errors)" "== 0"
}
