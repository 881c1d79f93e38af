exec yes ""
