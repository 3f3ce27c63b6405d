"""The engine of Camp. Each rule names the clauses of spec/camp that it carries out."""
