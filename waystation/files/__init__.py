"""Reading and writing text files and workbooks."""
