echo "Is it 750?"; read -r reply; exec yes
