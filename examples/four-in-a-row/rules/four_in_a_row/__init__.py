"""The engine. Each rule names the clauses of spec/four-in-a-row that it carries out."""
