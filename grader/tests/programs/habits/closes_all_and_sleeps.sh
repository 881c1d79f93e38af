exec sleep 600 <&- >&- 2>&-
