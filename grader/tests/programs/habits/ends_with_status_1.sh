y() { exit 1; }
correct() { exit 1; }
