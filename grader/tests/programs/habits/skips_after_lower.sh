lower() { high=$((guess - 2)); }
