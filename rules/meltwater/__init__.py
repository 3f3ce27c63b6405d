"""An unofficial reference engine for Meltwater. Each module is a chapter of spec/meltwater."""
