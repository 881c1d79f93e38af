correct() { exec yes ""; }
