# shellcheck shell=bash
# The builds: each CMake preset works in build/, and what a player wants is copied to dist/.

cores() {
  getconf _NPROCESSORS_ONLN
}

configure() {
  cmake --preset "$@" --log-level=WARNING >/dev/null
}

# build_preset PRESET [OPTION...]
build_preset() {
  configure "$1"
  cmake --build --preset "$@"
}

# `install` replaces the file, where `cp` would fail on a program that is running.
publish() {
  mkdir -p dist
  install -m "$1" "$2" dist/
}

build_page() {
  build_preset web --target page
  publish 644 build/web/index.html
}

# Without the tests, so that their packages are not needed.
build_program() {
  configure native -DROCKFALL_TESTS=OFF
  cmake --build --preset native
  publish 755 build/native/rockfall
}

# After both of those.
build_site() {
  cmake --build --preset native --target site_pictures
  rm -rf dist/site
  mkdir dist/site
  install -m 644 build/web/site/index.html hosts/site/{manifest.webmanifest,service_worker.js} dist/site
  build/native/hosts/site/site_pictures dist/site
}

build_packages() {
  rm -rf build/packages dist/rockfall?*
  cpack --config build/native/CPackConfig.cmake -B build/packages
  cp build/packages/rockfall* dist/
}

unit_layers() {
  find tests/unit -mindepth 1 -maxdepth 1 -type d ! -name support -exec basename {} \; | sort
}

# Runs the command with all of our C++ files as its last arguments.
with_cpp_files() {
  find . \( -name build -o -name node_modules -o -name '.?*' \) -prune \
    -o \( -name '*.[ch]pp' -o -name '*.h' \) -exec "$@" {} +
}
