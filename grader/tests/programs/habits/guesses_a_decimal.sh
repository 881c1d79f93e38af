higher() { echo 750.0; }
