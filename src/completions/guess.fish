# fish completion for guess

complete -c guess -f
complete -c guess -l reverse -d 'Think of a number for the computer to find'
complete -c guess -l min -x -d 'Lowest number'
complete -c guess -l max -x -d 'Highest number'
complete -c guess -l tries -x -d 'Lose after this many wrong guesses'
complete -c guess -l devious -d 'No secret and no luck'
complete -c guess -l lies -x -a '0 1 2 3 4 5' -d 'How many hints may be false'
complete -c guess -l coach -d 'Draw the search and review each round'
complete -c guess -l forgiving -d 'Ask again after invalid input'
complete -c guess -l once -d 'Play one round'
complete -c guess -l secret -x -d 'Fix the secret of the next round'
complete -c guess -l seed -x -d 'Make random choices repeatable'
complete -c guess -l strategy -x -a 'bisect random perfect' -d 'How the computer guesses'
complete -c guess -l bot -d 'One bare round for programs'
complete -c guess -s h -l help -d 'Show help'
complete -c guess -l version -d 'Show the version'
