#!/usr/bin/env bash
# Succeeds if the service in this container is ready. Bash alone does it, since the image may hold no curl or wget.
set -euo pipefail

port=${SERVER_PORT:-8080}
prefix=${SERVER_SERVLET_CONTEXT_PATH:-}
if [[ ${MANAGEMENT_SERVER_PORT:-$port} != "$port" ]]; then
  port=$MANAGEMENT_SERVER_PORT
  prefix=
fi

exec 3<>"/dev/tcp/127.0.0.1/$port"
printf 'GET %s/actuator/health/readiness HTTP/1.0\r\n\r\n' "${prefix%/}" >&3
read -r -t 4 _ status _ <&3
[[ $status == 200 ]]
