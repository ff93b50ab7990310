"""A master's own content: named sets, their pictures, and spreadsheets in and out."""
