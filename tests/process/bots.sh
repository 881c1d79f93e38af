# The two sides of the protocol against each other, and the manual's grading recipe.
. "$(dirname "$0")/common.sh"

# duel OPTIONS HOST_OPTIONS prints the guesser's status and the host's, and keeps the hints.
# shellcheck disable=SC2086
duel() {
  rm -f pipe && mkfifo pipe
  { guess --reverse --bot $1 <pipe 2>guesser.log && echo 0 >guesser || echo $? >guesser; } |
    { guess --bot $1 $2 2>host.log && echo 0 >host || echo $? >host; } | tee hints.log 1<>pipe
  echo "$(cat guesser) $(cat host)"
}

widest='--min -1000000000000000000 --max 1000000000000000000'
for secret in 1 2 500 999 1000; do
  same "secret $secret" '0 0' "$(duel '--min 1 --max 1000' "--secret $secret --tries 10")"
done
same 'the widest range' '0 0' "$(duel "$widest" '--devious --tries 61')"
same 'hints on the widest range' 61 "$(grep -c . hints.log)"
same 'a single number' '0 0' "$(duel '--min 7 --max 7' '')"
same 'one lie' '0 0' "$(duel '--min 1 --max 100 --lies 1' '--devious --tries 10')"

for seed in 1 2 3 4 5; do
  same "lies, seed $seed" '0 0' "$(duel "$widest --lies $seed" "--seed $seed")"
  same 'both sides name the same lies' "$(tr -cd '0-9\n' <host.log)" "$(tr -cd '0-9\n' <guesser.log)"
done

# grade SOLVER runs the recipe as the manual prints it.
code_in bots.md sh >recipe
grade() {
  printf '#!/bin/sh\n%s\n' "$1" >solver && chmod +x solver
  sh recipe 2>/dev/null
}
same 'a binary search' 'grade: 0' "$(grade 'exec guess --reverse --bot --max 1000')"
same 'a linear search' 'grade: 4' "$(grade 'n=1; while echo $n && read -r _; do n=$((n + 1)); done')"
same 'a solver that says nothing' 'grade: 4' "$(grade 'exit 0')"
same 'a solver that crashes' 'grade: 4' "$(grade 'echo 500; kill -KILL $$')"
same 'a solver that talks' 'grade: 1' "$(grade 'echo Is it 500?')"
