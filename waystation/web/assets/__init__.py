"""Static files, under addresses that change with their content."""
