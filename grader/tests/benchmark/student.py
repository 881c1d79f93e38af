# A student's program on 1 to 100, for the benchmark. It is right, and pauses a second before each
# guess. With the argument "floods" it prints for ever instead.
import sys
import time

while sys.argv[1:] == ["floods"]:
    print("Think of a number.")

low, high = 1, 100
while low <= high:
    guess = (low + high) // 2
    time.sleep(1)
    reply = input(f"Is it {guess}? ")
    if reply == "y":
        sys.exit()
    if reply == "h":
        high = guess - 1
    if reply == "l":
        low = guess + 1
print("You cheated")
