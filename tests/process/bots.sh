# The two sides of the protocol against each other, and the manual's way to join them.
. "$(dirname "$0")/common.sh"

# duel OPTIONS HOST_OPTIONS prints the guesser's status and the host's, and keeps the hints.
# shellcheck disable=SC2086,SC2094
duel() {
  rm -f pipe && mkfifo pipe
  { guess --reverse --bot $1 <pipe 2>guesser.log && echo 0 >guesser || echo $? >guesser; } |
    { guess --bot $1 $2 2>host.log && echo 0 >host || echo $? >host; } | tee hints.log >pipe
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

printf '#!/bin/sh\nexec guess --reverse --bot --max 1000\n' >solver && chmod +x solver
code_in bots.md sh | sed -n '/^mkfifo/,/^rm/p' >by_hand
same "the manual's game by hand" 'lower higher higher correct ' "$(sh by_hand | tr '\n' ' ')"
