printf "Give me low then high: "; get low; get high
