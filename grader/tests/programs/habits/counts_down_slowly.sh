ask() { sleep 0.5; guess=$((8 - (turn += 1))); printf "Is it $guess? "; }
