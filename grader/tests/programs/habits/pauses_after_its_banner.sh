echo Think.
pause 2.2
