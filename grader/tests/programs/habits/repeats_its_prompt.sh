exec yes "Is it"
