printf "Name? "; await_input select; exit
