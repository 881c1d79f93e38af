lower() { [ $guess -ne 6 ] || exit 0; high=$((guess - 1)); }
