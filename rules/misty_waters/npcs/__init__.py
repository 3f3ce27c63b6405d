"""Pirates, monsters and the conquistadors' ships."""
