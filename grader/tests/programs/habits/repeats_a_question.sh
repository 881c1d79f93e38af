exec yes "Name?"
