guess = 2
while (reply := input(f"Is it {guess}? ")) != "y":
    guess += 1 if reply == "l" else -1
