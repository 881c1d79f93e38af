y() { echo "Is it $guess? Yes!"; pause 0.3; exit; }
