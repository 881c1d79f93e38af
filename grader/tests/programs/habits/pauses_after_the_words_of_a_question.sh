echo 'Type a letter and press Enter.'
pause 0.7
