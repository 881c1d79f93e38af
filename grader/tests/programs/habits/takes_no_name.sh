while echo "Name?"; do read -r name; done
