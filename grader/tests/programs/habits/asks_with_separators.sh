y() { printf "So, \"more\";=1? "; read -r more; exit 0; }
