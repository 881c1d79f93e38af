x() { exit; }
