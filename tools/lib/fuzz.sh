# shellcheck shell=bash
# Runs the libFuzzer programs of tests/fuzz, starting from the project's own files.

fuzz_targets=(caves binary links saves zips)

# Fills the folder with samples of a kind of input.
seed_corpus() {
  mkdir -p "$2"
  case $1 in
    caves) cp tests/data/*.bd tests/data/classic/rules/*.bd tests/data/released/*.bd "$2" ;;
    binary) cp tests/data/classic/binary/*.gds "$2" ;;
    zips) cp tests/data/zip/*.zip "$2" ;;
    links) cp tests/data/released/*-link.txt tests/data/released/won.bd "$2" ;;
    # Each document of the export becomes a file, without the line that names it.
    saves)
      cp tests/data/released/save*.txt "$2"
      awk -v to="$2/part" 'FNR == 1 { part++ } /^Document=/ { part++; next } { print >(to part) }' "$2"/save*.txt
      ;;
  esac
}

# fuzz_one NAME OPTION... Whatever fails is left in build/fuzz/. Quick inputs are preferred, since a
# short link can unpack to a megabyte.
fuzz_one() {
  local corpus=build/fuzz/corpus/$1
  seed_corpus "$1" "$corpus"
  "build/sanitize/tests/fuzz/fuzz_$1" "$corpus" -artifact_prefix=build/fuzz/ -max_len=4096 \
    -entropic_scale_per_exec_time=1 -timeout=120 -verbosity=0 -print_funcs=0 -print_final_stats=1 "${@:2}" 2>&1 |
    sed '/^#* Recommended dictionary/,/^#* End of recommended dictionary/d'
}

stage_fuzz() {
  local name
  build_preset sanitize --target "${fuzz_targets[@]/#/fuzz_}"
  for name in "${fuzz_targets[@]}"; do
    check fuzz_one "$name" -seed=1 -max_total_time=4
  done
}
