correct() { [ $guess -gt 1 ] || echo oops; exit $((guess > 6)); }
