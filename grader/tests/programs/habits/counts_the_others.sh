ls running | grep -c . >>counts
rm running/$$
