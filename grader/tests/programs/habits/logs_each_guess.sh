say() { echo "trying $1" >&2; echo $1; }
