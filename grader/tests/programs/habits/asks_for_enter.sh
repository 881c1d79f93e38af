echo Ready
hear
