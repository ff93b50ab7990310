"""Print and play: a content set as PDFs. Each game says what it prints in its `printouts`."""
