say() { guess=$low; echo $guess; }
