# Input that never ends, cannot be read or is shared, output that cannot be written, and fresh secrets.
. "$(dirname "$0")/common.sh"

for options in '' --reverse --forgiving --bot; do
  # shellcheck disable=SC2086
  same "guess $options </dev/zero" 1 "$(status_of guess $options </dev/zero)"
  for unreadable in '</' '<&-' '0>/dev/null'; do
    same "guess $options $unreadable" 'guess: input could not be read 1' \
      "$(sh -c "guess $options $unreadable 2>&1; echo \$?" | grep -e '^guess:' -e '^[0-9]$' | xargs)"
  done
done

printf '50\n5\n50\n7\n' >shared
same 'two games on one file' 'lower correct lower correct ' \
  "$({ guess --bot --secret 5 && guess --bot --secret 7; } <shared | tr '\n' ' ')"
# Longer than any buffer, and left in each way that a game can end.
for last in 5 x -1; do
  { yes 50 | head -n 9000 && printf '%s\r\n' $last && seq 9000; } >shared
  same "what is left after $last" "$(seq 9000)" "$({ status_of guess --once --secret 5 >status && cat; } <shared)"
done

for options in '' --help '--reverse --bot'; do
  same "guess $options with stdout closed" 5 "$(status_of sh -c "guess $options >&-" </dev/null)"
done

yes 1 | { guess --secret 2 2>/dev/null || echo $? >status; } | head -n 1 >/dev/null
same 'a pipe whose reader has gone' 5 "$(cat status)"

secrets=$(for _ in 1 2 3 4 5; do guess --max 1000000000000000000 </dev/null; done | grep 'number was')
same 'different secrets in five launches' 5 $(($(echo "$secrets" | sort -u | wc -l)))
