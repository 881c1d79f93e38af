correct() { echo Yay; exit; }
