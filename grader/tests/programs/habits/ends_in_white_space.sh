correct() { printf " \n\n\t"; exit; }
