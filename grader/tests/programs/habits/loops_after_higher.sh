higher() { (while :; do :; done); }
