"""A battle with real miniatures, in which the table is only the referee."""
