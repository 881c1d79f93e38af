correct() { cat; exit; }
