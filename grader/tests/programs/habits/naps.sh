sleep "${nap-0.1}"
