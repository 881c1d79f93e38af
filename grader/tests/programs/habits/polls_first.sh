wait=await_input
get() { await_input && read -r "$1"; }
hear() { get reply || exit 9; }
