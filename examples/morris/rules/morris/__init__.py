"""The engine. Each rule names the clauses of spec/morris that it carries out."""
