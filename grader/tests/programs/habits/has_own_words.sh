words='I say'
