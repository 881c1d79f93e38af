# bash completion for guess

_guess() {
  local options='--reverse --min --max --tries --devious --lies --coach --forgiving
    --once --secret --seed --strategy --bot --help --version'
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices

  # Bash splits --name=value into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case $previous in
  --strategy) choices='bisect random perfect' ;;
  --lies) choices='0 1 2 3 4 5' ;;
  --min | --max | --tries | --secret | --seed) choices= ;;
  *) choices=$options ;;
  esac
  # shellcheck disable=SC2207 # the choices are plain words, and old bash has no mapfile
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -F _guess guess
