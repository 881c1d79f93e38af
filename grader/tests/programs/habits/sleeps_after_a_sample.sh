# It is quick for its first 16 games.
echo >>"$STARTS"
[ "$(wc -l <"$STARTS")" -le 16 ] || sleep 600
