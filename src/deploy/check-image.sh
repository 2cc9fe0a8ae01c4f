#!/usr/bin/env bash
# Builds the Dockerfile and tries the image, with no Docker engine and no image registry.
# Needs Linux, root, buildah, curl, Docker Compose, and a JDK 25 in JAVA_HOME. PORT is the loopback port to use.
set -euo pipefail
cd "$(dirname "$0")/../.."

port=${PORT:-8280}
image=localhost/grid-solver
whole_heap_resident='-XX:InitialRAMPercentage=50 -XX:+AlwaysPreTouch'
jvm_log=-Xlog:class+load,gc,gc+init:file=/tmp/jvm.log::filecount=0

fail() {
  echo "FAILED: $1" >&2
  [[ ! -f ${work:-}/service.log ]] || tail -n 20 "$work/service.log" >&2
  exit 1
}

# Usage: check CLAIM COMMAND...
check() {
  "${@:2}" || fail "$1"
  echo "ok: $1"
}

clean_up() {
  [[ -z ${java_pid:-} ]] || kill -KILL "$java_pid" 2>/dev/null || true
  wait
  rm -rf "$work"
}

compose() {
  if command -v docker-compose >/dev/null; then docker-compose "$@"; else docker compose "$@"; fi
}

# Keeps the images out of the user's own store.
use_private_store() {
  export CONTAINERS_STORAGE_CONF=$work/storage.conf BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
  printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/store"\nrunroot = "%s/run"\n' "$work" "$work" \
    >"$CONTAINERS_STORAGE_CONF"
}

# The user's Maven repository and settings are lent to the build, but not their Maven: the wrapper has to fetch its own.
build_image() {
  local lent=()
  [[ ! -d ~/.m2/repository ]] || lent+=(--volume ~/.m2/repository:/root/.m2/repository)
  [[ ! -f ~/.m2/settings.xml ]] || lent+=(--volume ~/.m2/settings.xml:/root/.m2/settings.xml:ro)
  buildah bud --pull-never "${lent[@]}" --tag "$image" \
    --build-arg JDK_IMAGE=localhost/jdk --build-arg JRE_IMAGE=localhost/jre .
}

image_list() {
  buildah inspect --type image --format "{{range $1}}{{println .}}{{end}}" "$image" | grep .
}

# Runs a command as the image's user, as on a host of 64 cores. A chroot has no memory limit, so MaxRAM stands in for one.
in_container() {
  buildah run --volume "$work/tmp:/tmp" --env SERVER_ADDRESS=127.0.0.1 --env "SERVER_PORT=$port" \
    --env "JAVA_TOOL_OPTIONS=-XX:MaxRAM=512m -XX:ActiveProcessorCount=64 $whole_heap_resident $jvm_log" \
    "$container" -- "$@"
}

# The shell notes its process id and becomes the entrypoint.
start_service() {
  # shellcheck disable=SC2016
  in_container sh -c 'echo $$ >/tmp/pid && exec "$@"' sh "${entrypoint[@]}" >"$work/service.log" 2>&1 &
  eventually test -s "$work/tmp/pid" || fail "the entrypoint starts"
  java_pid=$(<"$work/tmp/pid")
}

eventually() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 1
  done
}

compose_passes_the_prefix() {
  [[ $(SERVER_SERVLET_CONTEXT_PATH=/puzzles compose config) == *'SERVER_SERVLET_CONTEXT_PATH: /puzzles'* ]]
}

is_healthy() { in_container "${health_check[@]}" 2>/dev/null; }
is_unhealthy() { ! is_healthy; }
is_unhealthy_on_404() { ! in_container env SERVER_SERVLET_CONTEXT_PATH=/elsewhere "${health_check[@]}"; }
has_exited() { ! kill -0 "$java_pid" 2>/dev/null; }

# Usage: answers ROUTE REQUEST PART_OF_THE_ANSWER
answers() {
  local answer
  answer=$(curl --silent --noproxy '*' --max-time 30 --header 'Content-Type: application/json' --data "$2" \
    "http://127.0.0.1:$port/api/v1/$1")
  [[ $answer == *"$3"* ]]
}

# A chroot's root is not mounted read-only, but it comes to the same if the user may write nowhere in it.
only_tmp_is_writable() {
  local root writable
  root=$(buildah mount "$container") &&
    writable=$(find "$root" ! -type l \( -perm -o+w -o -uid 10001 -o -gid 10001 \) -printf '/%P\n') &&
    [[ $writable == /tmp ]]
}

# Usage: json_list COUNT COMMAND...
json_list() {
  local index
  printf '['
  for ((index = 0; index < $1; index++)); do
    ((index == 0)) || printf ,
    "${@:2}"
  done
  printf ']'
}

random_brick() { printf %d $((RANDOM % 8 ? 1 : 2)); }
open_row() { printf '"%99s"' '' | tr ' ' .; }

withstands_hard_puzzles() {
  local wall board wall_call
  wall=$(RANDOM=1 && json_list 30 json_list 30 random_brick)
  board=$(json_list 99 open_row)
  answers bricks/solve "{\"marbles\":100,\"grid\":$wall}" '"status":422' &
  wall_call=$!
  answers tilings/count "{\"board\":$board}" '"status":422' && wait "$wall_call"
}

grep -qs '^JAVA_VERSION="25' "${JAVA_HOME:-}/release" || fail "JAVA_HOME is a JDK 25"
check "the compose file is valid" compose config --quiet
check "the compose file is valid with replicas" compose --profile replicas config --quiet
check "Compose passes a path prefix to the service" compose_passes_the_prefix

work=$(mktemp -d)
trap clean_up EXIT
mkdir "$work/base"
mkdir -m 1777 "$work/tmp"
use_private_store
check "the base images are made" src/deploy/make-base-images.sh "$work/base"
check "the Dockerfile builds" build_image

mapfile -t entrypoint < <(image_list .Docker.Config.Entrypoint)
mapfile -t health_check < <(image_list .Docker.Config.Healthcheck.Test | tail -n +2)
container=$(buildah from --pull-never "$image")

check "the health check fails before the service starts" is_unhealthy
start_service
check "the health check passes once it runs" eventually is_healthy
check "the health check fails on an error status" is_unhealthy_on_404
check "the entrypoint's own process is Java" grep -qx java "/proc/$java_pid/comm"
check "it runs as user 10001" grep -qE '^Uid:\s+10001\s' "/proc/$java_pid/status"
check "that user can write only to /tmp" only_tmp_is_writable
check "it solves a wall" answers bricks/solve '{"marbles":2,"grid":[[2,0],[1,3],[1,1]]}' '"remainingBricks":0,'
check "it counts tilings" answers tilings/count '{"board":["...","..."]}' '"count":"2",'
check "its classes come from the start-up cache" \
  grep -q 'GridSolverApplication source: shared objects file' "$work/tmp/jvm.log"
check "512 MiB of memory give a heap of 256 MiB" grep -q 'Heap Max Capacity: 256M' "$work/tmp/jvm.log"
check "its collector is G1" grep -q 'Using G1' "$work/tmp/jvm.log"
check "the collector has four threads" grep -q 'Parallel Workers: 4$' "$work/tmp/jvm.log"
check "a hard wall and a hard board at once each get a 422" withstands_hard_puzzles
peak_mib=$(awk '/^VmHWM/ { print int($2 / 1024) }' "/proc/$java_pid/status")
check "its resident memory, at most $peak_mib MiB, fits 512 MiB" test "$peak_mib" -lt 512

kill -TERM "$java_pid"
check "it exits on SIGTERM" eventually has_exited
java_pid=
check "it shuts down gracefully" eventually grep -q 'Graceful shutdown complete' "$work/service.log"
check "the health check fails once it is down" is_unhealthy
