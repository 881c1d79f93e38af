hear() { reply=$(cat); }
