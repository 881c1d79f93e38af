module lab3 {}
