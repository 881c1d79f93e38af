# Sourced by each test here, which is run as: sh TEST.sh EXECUTABLE [ARGUMENT...]
# Puts the game on PATH, sets $source to the checkout, and moves to an empty directory.
set -eu
source=${source:-$(cd "$(dirname "$0")/../.." && pwd)}
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
# shellcheck source=helpers.sh
. "$source/tests/process/helpers.sh"

# Whether the programs were built with AddressSanitizer and UBSan.
is_sanitized() { [ "${GUESS_SANITIZE-}" = ON ]; }
