mkdir marks/first 2>&- && kill -SEGV $$; :
