printf "Name? "; await_input epoll; exit
