trap '' HUP
