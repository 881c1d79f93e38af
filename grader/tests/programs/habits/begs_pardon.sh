x() { echo Pardon?; hear; "$reply"; }
