higher() { exit 127; }
