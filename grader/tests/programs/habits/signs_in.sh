: >running/$$
