# As on a machine with fewer cores than it reports: no solver is in time while another one runs.
sleep 0.02; touch marks/$$; sleep 0.02
for mark in marks/*; do
  [ "${mark#*/}" = $$ ] || ! kill -0 "${mark#*/}" 2>&- || { sleep 5; break; }
done
