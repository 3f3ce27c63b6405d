"""The engine of Campsite. Each rule names the clauses of spec/campsite that it carries out."""
