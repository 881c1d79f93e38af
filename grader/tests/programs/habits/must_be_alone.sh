[ "$(ls)" = "$(printf "%s\n" doe* run)" ] || exit
