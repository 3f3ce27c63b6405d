"""The Meltwater language: one notation for scenarios, records and witnesses."""
