printf "Name? "; hear; exit
