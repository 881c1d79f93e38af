# It crashes if another game has overwritten its scratch file.
echo $$ >marks/scratch; sleep 0.02; [ "$(cat marks/scratch)" = $$ ] || exit 1
