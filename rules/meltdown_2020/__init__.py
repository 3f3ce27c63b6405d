"""An unofficial reference engine for Meltdown 2020, by the chapters of spec/meltdown-2020."""
