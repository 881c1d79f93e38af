[ ! -e leak ] && [ ! -e .git/up ] && echo changed >note || exit
