lower() { [ $guess -ne 50 ] || exit 0; high=$((guess - 1)); }
