correct() { exec yes; }
