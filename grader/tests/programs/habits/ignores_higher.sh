higher() { :; }
