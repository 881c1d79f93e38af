higher() { high=$((guess - 1)); }
lower() { low=$((guess + 1)); }
