exec yes 1 <&-
