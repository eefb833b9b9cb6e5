# shellcheck shell=bash
# Bash completion for rockfall. Commands and options come from the program's own help.

_rockfall() {
  local program=$1 current=$2 previous=$3 words
  if [[ $previous == --mode ]]; then
    words="dash rockfall puzzle"
  elif [[ $current == -* ]]; then
    words=$("$program" "${COMP_WORDS[@]:1:COMP_CWORD > 1}" --help | grep -oE -- '--[a-z]+')
  elif ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')
  else
    return 0
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _rockfall rockfall
