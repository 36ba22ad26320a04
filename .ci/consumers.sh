# Shared by .ci/toolchains and .ci/diagrams, which source it from the root of the project.

# Tools are kept here between runs.
cache=${DETENT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/detent}

fail() {
  echo "$0: $*" >&2
  exit 1
}

# Installs Detent as a user would, but under target/, and runs one profile of the toolchains module against it.
# Further arguments go to Maven, such as -Dit.test=GradleIT.
test_installed() {
  local profile=$1
  shift
  local maven=(mvn -B -ntp -gs toolchains/settings.xml "-Dmaven.repo.local=$PWD/target/repository")
  # Some of the generated files have names that are not ASCII.
  export LC_ALL=C.UTF-8
  rm -rf target/repository/dev/detent
  "${maven[@]}" -q -pl runtime,processor -am -Dmaven.test.skip install
  "${maven[@]}" -pl toolchains "-P$profile" verify "$@"
}
