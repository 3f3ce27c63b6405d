"""The engine of Four In A Row. Each rule names the clauses of spec/four-in-a-row that it carries out."""
