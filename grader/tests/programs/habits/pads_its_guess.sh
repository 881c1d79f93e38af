printf "%01025d\n" 750
