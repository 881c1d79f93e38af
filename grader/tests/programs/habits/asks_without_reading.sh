exec yes "Is it 1?"
