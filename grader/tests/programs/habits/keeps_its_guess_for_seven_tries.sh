# It searches from 0, keeps each wrong guess as a bound, and takes any other reply for "too low".
low=0 tries=0
l() { low=$guess; }
h() { high=$guess; }
x() { l; }
ask() {
  tries=$((tries + 1))
  [ $tries -le 7 ] || exit 0
  printf 'Is it %s? (h/l/y) ' "$1"
}
