# It counts its guesses, notices cheating, and asks again after the typo x.
turns=0 words='Is it'
x() { :; }
ask() {
  [ $low -le $high ] || accuse
  turns=$((turns + 1))
  printf "$words $guess? "
}
accuse() { echo You cheated && exit; }
y() { echo "Got it in $turns guesses." && exit; }
