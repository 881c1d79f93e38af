words='My guess is'
