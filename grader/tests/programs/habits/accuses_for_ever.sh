accuse() { yes You cheated; }
