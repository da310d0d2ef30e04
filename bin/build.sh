# Sourced by the launchers, which set $home to the checkout. Finds a JDK and keeps a build current.

fail() {
  echo "galena: $*" >&2
  exit 1
}

# Sets $jdk to a JDK of version 25 or later.
find_jdk() {
  local on_path release
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path")
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home \
    ~/.sdkman/candidates/java/* ~/.jdks/*; do
    [[ -x $jdk/bin/javac && -r $jdk/release ]] || continue
    release=$(<"$jdk/release")
    if [[ $release =~ JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)); then return 0; fi
  done
  fail "No JDK 25 was found. Install one (https://adoptium.net, or: sdk install java 25-tem) and set JAVA_HOME to it."
}

# Sets $classpath to the jars of the build in the folder $1, always in one order.
list_jars() {
  local IFS=: LC_ALL=C
  local jars=("$1"/lib/*.jar)
  classpath="${jars[*]}"
}

# Folders count too: deleting a file shows only in its folder's time.
is_current() {
  [[ -e $1/started ]] &&
    [[ -z $(find "$home"/pom.xml "$home"/bin "$home"/*/pom.xml "$home"/*/src/main -newer "$1/started" -print -quit) ]]
}

# Sets $build to a folder with the jars of the module $1, building it if a source has changed.
# The command $2, if given, adds to a new build before anyone uses it. A build never changes
# afterwards, so building does not disturb a server that runs.
ensure_built() {
  local module=$1 finish=${2:-true} current="$home/target/run/$1"
  if ! is_current "$current"; then
    mkdir -p "$home/target/run"
    (
      flock 9 2>/dev/null || perl -e 'open(my $lock, ">&=", 9) or die; flock($lock, 2) or die'
      is_current "$current" || make_build "$module" "$finish" "$current"
    ) 9>"$home/target/run/lock" </dev/null >&2
  fi
  build="$home/target/run/$(readlink "$current")"
}

make_build() {
  local module=$1 finish=$2 current=$3 previous old
  command -v mvn >/dev/null || fail "Building Galena needs Maven 3.10 or later: https://maven.apache.org/install.html"
  echo "Building Galena. This happens once after each change of its sources."
  previous=$(readlink "$current" || true)
  for old in "$current".*; do
    [[ ${old##*/} == "$previous" ]] || rm -rf "$old"
  done
  build=$(mktemp -d "$current.XXXXXX")
  chmod a+rx "$build"
  touch "$build/started"
  # A resource that was deleted from the sources would stay in Maven's output.
  rm -rf "$home"/*/target/quick/classes
  if ! JAVA_HOME=$jdk MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" mvn -q -B -f "$home/pom.xml" -Dquick \
    -pl "$module" -am package dependency:copy-dependencies -DincludeScope=runtime \
    -DoutputDirectory="$build/lib" >"$build/build.log" 2>&1; then
    cat "$build/build.log"
    fail "The build failed."
  fi
  cp "$home/$module"/target/quick/*.jar "$build/lib"
  "$finish"
  ln -sfn "${build##*/}" "$current"
}

jvm_options=(--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow)
