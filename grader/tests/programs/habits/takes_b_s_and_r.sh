hear() {
  printf '(B)ig, (S)mall, (R)ight '
  read -r reply || exit 9
  case $reply in B) reply=h ;; S) reply=l ;; R) reply=y ;; *) reply=: ;; esac
}
