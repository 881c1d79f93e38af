say() { printf "$1"; }
