# shellcheck shell=bash
# What each job needs, and how it gets installed.

have() {
  command -v "$1" >/dev/null
}

# Prints the Debian packages for a job. PACKAGE:PROGRAM is satisfied by that program from any source.
packages_for() {
  case $1 in
    node) echo nodejs:node ;;
    npm) packages_for node; echo npm:npm ;;
    library) echo cmake:cmake ninja-build:ninja libstb-dev libutfcpp-dev ;;
    web)
      packages_for library
      packages_for node
      echo esbuild:esbuild xz-utils:xz lzma-dev
      # The build runs wasm-opt when it finds it, which makes the page a tenth smaller.
      ! have apt-get || echo binaryen:wasm-opt
      if [[ -z ${WASI_SDK_PATH:-} ]]; then
        echo clang-19:clang++-19 lld-19:wasm-ld-19 wasi-libc
        echo libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
      fi
      ;;
    native)
      packages_for library
      echo g++:c++ pkgconf:pkg-config libsdl2-dev libcli11-dev nlohmann-json3-dev libcgif-dev
      ;;
    unit) packages_for native; echo libgtest-dev libgmock-dev librapidcheck-dev ;;
    bench) packages_for unit; echo libbenchmark-dev ;;
    sanitize) packages_for unit; echo clang-19:clang++-19 lld-19:ld.lld-19 libclang-rt-19-dev ;;
    browser)
      packages_for npm
      # The full Chromium will do, but the tests are much slower in it.
      have apt-get && echo chromium-headless-shell || echo chromium:chromium
      echo firefox-esr:firefox-esr
      echo webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb xauth:xauth
      ;;
    window) packages_for node; echo xvfb:Xvfb xauth:xauth xdotool:xdotool xdg-user-dirs:xdg-user-dir ;;
    package) echo dpkg-dev:dpkg-shlibdeps file:file lintian:lintian ;;
    git) echo git:git ;;
    format) echo clang-format-19:clang-format-19 ;;
    lint)
      packages_for format
      packages_for npm
      echo clang-tidy-19:clang-tidy-19 shellcheck:shellcheck
      ;;
  esac
}

# The tests run side by side with an option that came in Node 18.19 and 20.10.
node_is_recent() {
  have node && [[ $(node --help) == *--test-concurrency* ]]
}

is_installed() {
  case $1 in
    nodejs:node) node_is_recent ;;
    *:*) have "${1#*:}" ;;
    # Without apt there is no telling where a library is, so CMake reports one that is missing.
    *) ! have apt-get || [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>&1) == installed* ]] ;;
  esac
}

apt_install() {
  local as_root=()
  if ((EUID != 0)); then
    if ! have sudo; then
      echo "run: packages are missing and there is no sudo. As root, run:" >&2
      echo "  apt-get install --no-install-recommends $*" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: $*"
  # One unreachable source fails the update, though the others may hold all that we need.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@"
}

install_npm_packages() {
  local installed=node_modules/.installed-lock.json
  if ! cmp -s package-lock.json "$installed"; then
    echo "Installing with npm, into node_modules/: the test tools in package.json"
    npm ci --include=dev --ignore-scripts
    cp package-lock.json "$installed"
  fi
}

# Installs what the jobs lack, all at once.
need() {
  local job entry wanted missing=()
  mapfile -t wanted < <(for job; do packages_for "$job"; done | tr ' ' '\n' | sort -u)
  for entry in "${wanted[@]}"; do
    is_installed "$entry" || missing+=("${entry%:*}")
  done
  if ((${#missing[@]} > 0)); then
    if ! have apt-get; then
      echo "run: this system has no apt. By their Debian names, please install: ${missing[*]}" >&2
      echo "In all, this command needs: ${wanted[*]%:*}" >&2
      echo "A wasi-sdk at WASI_SDK_PATH can stand in for the WebAssembly packages." >&2
      echo "To play without building, open index.html in a browser." >&2
      exit 1
    fi
    apt_install "${missing[@]}"
  fi
  if [[ ${wanted[*]} == *nodejs:node* ]] && ! node_is_recent; then
    echo "run: Node 18.19, or 20.10 or later, is needed, but $(command -v node) is $(node --version)" >&2
    exit 1
  fi
  if [[ ${wanted[*]} == *npm:npm* ]]; then
    install_npm_packages
  fi
}
