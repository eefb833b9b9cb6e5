# shellcheck shell=bash
# The stages of `./run test` and `./run deep`. Each is a function that stops at its first failed
# command, and adds lines of "PASSED FAILED [SKIPPED]" to the file $tally.

test_stages=(build unit cli page window)
deep_stages=(sanitize fuzz mutants install tools lint)
reports=$PWD/build/reports
tally=$reports/tally

# The jobs of install.sh that a stage needs.
jobs_for() {
  case $1 in
    build | cli) echo web unit ;;
    unit) echo unit ;;
    sanitize | fuzz) echo sanitize ;;
    page) echo web unit browser ;;
    window) echo web unit window ;;
    install) echo web unit package git ;;
    tools) echo native lint ;;
    mutants) echo unit node ;;
    lint) echo web bench lint ;;
  esac
}

# Counts a command as one test.
check() {
  if "$@"; then
    echo 1 0 >>"$tally"
  else
    echo "FAILED: $*"
    echo 0 1 >>"$tally"
  fi
}

unit_tests() {
  local status=0
  build_preset "$1"
  rm -rf "build/$1/results"
  ctest --preset "$1" --parallel "$(cores)" || status=$?
  # GoogleTest's total includes what was skipped.
  awk -F '"' '/^<testsuites / { print $2 - $4 - $6, $4 }
    /<testcase .* result="skipped"/ { print -1, 0, 1 }' "build/$1"/results/*.xml >>"$tally"
  return "$status"
}

# node_tests FOLDER [FILES_AT_ONCE]
node_tests() {
  local status=0 report=$reports/node.tap
  : >"$report"
  node --test --test-concurrency="${2:-$(cores)}" \
    --test-reporter=spec --test-reporter-destination=stdout \
    --test-reporter=tap --test-reporter-destination="$report" "$1"/*.test.*js || status=$?
  awk '/^# pass / { print $3, 0 } /^# (fail|cancelled) / { print 0, $3 }
    /^# skipped / { print 0, 0, $3 }' "$report" >>"$tally"
  return "$status"
}

stage_build() {
  build_page
  build_preset native
  publish 755 build/native/rockfall
  build_site
}

stage_unit() { unit_tests native; }
stage_sanitize() { unit_tests sanitize; }
stage_cli() { node_tests tests/cli; }
stage_page() { node_tests tests/page; }
stage_tools() { node_tests tests/tools; }

# The desktop game runs in real time, so these tests mostly wait for it.
stage_window() { node_tests tests/window $((2 * $(cores))); }

stage_install() {
  build_packages
  node_tests tests/install
}

stage_mutants() {
  local status=0
  configure native
  node tools/mutants.mjs | tee "$reports/mutants" || status=$?
  awk '/^ok / { print 1, 0 } /^FAILED / { print 0, 1 }' "$reports/mutants" >>"$tally"
  return "$status"
}

stage_lint() {
  check with_cpp_files clang-format-19 --dry-run --Werror
  check node tools/check-includes.mjs
  check shellcheck --external-sources run .ci/run tools/tidy tools/cut-fonts tools/lib/*.sh packaging/*.bash
  check node_modules/.bin/eslint --max-warnings 0 .
  check node_modules/.bin/tsc --project tsconfig.json
  check node_modules/.bin/tsc --project tsconfig.tools.json
  check node_modules/.bin/tsc --project tsconfig.worker.json
  check tools/tidy
}

# Prints the sum of a column of the tally: 1 for passed, 2 for failed, 3 for skipped.
total() {
  awk -v column="$1" '{ sum += $column } END { print sum + 0 }' "$tally"
}

# Runs a stage and adds a line to $summary. Bash ignores `set -e` in anything called as a
# condition, so this must not be.
run_stage() {
  local started=$SECONDS failed_before status verdict=ok
  failed_before=$(total 2)
  printf '\n== %s\n' "$1"
  set +e
  (
    set -e
    "stage_$1"
  )
  status=$?
  set -e
  # A stage can fail with no test to blame, as when something does not compile.
  if ((status != 0 && $(total 2) == failed_before)); then
    echo 0 1 >>"$tally"
  fi
  (($(total 2) == failed_before)) || verdict=FAILED
  summary+=("$(printf '%-9s %4d s  %s' "$1" $((SECONDS - started)) "$verdict")")
}

run_stages() {
  local stages=("$@") stage jobs summary=()
  for stage in "${stages[@]}"; do
    [[ " ${test_stages[*]} ${deep_stages[*]} " == *" $stage "* ]] || bad_usage "no stage '$stage'"
  done
  # These stages test what is in dist/, which must not be stale.
  if [[ " ${stages[*]} " =~ \ (cli|page|window|install)\  && ${stages[0]} != build ]]; then
    stages=(build "${stages[@]}")
  fi
  mapfile -t jobs < <(for stage in "${stages[@]}"; do jobs_for "$stage"; done | tr ' ' '\n')
  need "${jobs[@]}"

  rm -rf "$reports"
  mkdir -p "$reports"
  : >"$tally"
  for stage in "${stages[@]}"; do
    run_stage "$stage"
    if [[ $stage == build && $(total 2) != 0 ]]; then
      break
    fi
  done
  (($(total 3) == 0)) || summary+=("$(total 3) skipped")
  printf '%s\n' "" "${summary[@]}" "$(total 1) passed, $(total 2) failed"
  [[ $(total 2) == 0 ]]
}
