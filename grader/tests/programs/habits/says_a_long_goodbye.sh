echo "Is it 750?"; read -r reply; for line in $(seq 30000); do echo Bye; done; exit
