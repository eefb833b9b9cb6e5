# shellcheck shell=bash
# Bash completion for rockfall. Commands and options come from the program's own help.

_rockfall() {
  local program=$1 current=$2 previous=$3 words word command=()
  for word in "${COMP_WORDS[@]:1:COMP_CWORD - 1}"; do
    if [[ $word != -* ]]; then
      command=("$word")
      break
    fi
  done
  if [[ $previous == --mode ]]; then
    words="dash rockfall puzzle"
  elif [[ $current == -* ]]; then
    words=$("$program" "${command[@]}" --help | grep -oE -- '--[a-z][a-z-]*' | sort -u)
  elif ((${#command[@]} == 0)); then
    words=$("$program" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')
  else
    return 0
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _rockfall rockfall
