stty raw
hear() { until reply=$(head -c 1 | tr -d "\r"); [ -n "$reply" ]; do :; done; }
