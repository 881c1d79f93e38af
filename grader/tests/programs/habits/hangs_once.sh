mkdir marks/first 2>&- && exec sleep 600 || :
