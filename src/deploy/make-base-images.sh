#!/usr/bin/env bash
# Makes localhost/jdk and localhost/jre, stand-ins for the Temurin images, from JAVA_HOME and this machine's programs.
# They hold no curl, wget or unzip, so that a Dockerfile that needs one fails. Usage: make-base-images.sh EMPTY_FOLDER
set -euo pipefail

work=$1
programs=(sh bash basename cat chmod dirname env expr gzip ls mkdir mktemp mv rm tar tr uname)
runtime_folder=/opt/java/openjdk

# Copies the shared libraries that the given files need, other than the JDK's own.
copy_libraries() {
  { ldd "$@" 2>/dev/null || true; } | grep -oE '\s/\S+' | grep -vF "$(realpath "$JAVA_HOME")" | sort -u |
    xargs cp --dereference --parents --target-directory "$work/system"
}

make_system() {
  mkdir -p "$work"/system/{bin,etc,root,usr}
  mkdir -m 1777 "$work/system/tmp"
  ln -s ../bin "$work/system/usr/bin"
  echo 'root:x:0:0::/root:/bin/sh' >"$work/system/etc/passwd"
  for program in "${programs[@]}"; do
    cp --dereference "$(type -P "$program")" "$work/system/bin/"
  done
  copy_libraries "$work"/system/bin/* "$(realpath "$JAVA_HOME")"/lib/{server/libjvm,libzip,libnet,libnio}.so
}

make_image() {
  local name=$1 runtime=$2 container
  container=$(buildah from scratch)
  buildah copy --quiet "$container" "$work/system" /
  buildah copy --quiet "$container" "$runtime" "$runtime_folder"
  buildah config --env "JAVA_HOME=$runtime_folder" --env "PATH=$runtime_folder/bin:/bin" "$container"
  buildah commit --quiet --rm "$container" "localhost/$name" >/dev/null
}

umask 022
make_system
# Distributions link some of a JDK's files, such as its certificates, to places outside it.
mkdir "$work/jdk"
cp --recursive --dereference "$JAVA_HOME"/{bin,conf,lib,release} "$work/jdk"
make_image jdk "$work/jdk"
"$JAVA_HOME/bin/jlink" --add-modules java.se,jdk.management,jdk.unsupported,jdk.zipfs --output "$work/jre"
make_image jre "$work/jre"
