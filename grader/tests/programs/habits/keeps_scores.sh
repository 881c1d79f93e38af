# Two games at once spoil its file of scores for good, and it crashes on a spoiled file.
[ "$(cat scores)" = whole ] || exit 1
mkdir writing 2>&- || echo spoiled >scores
sleep 0.15
rmdir writing 2>&-
