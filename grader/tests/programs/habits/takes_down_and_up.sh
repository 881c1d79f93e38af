down() { h; }
up() { l; }
c() { y; }
