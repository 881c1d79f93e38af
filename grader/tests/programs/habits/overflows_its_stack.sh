echo 'Exception in thread "main" java.lang.StackOverflowError' >&2
seq 1024 | sed 's/.*/  at step&(G.java)/' >&2
exit 1
