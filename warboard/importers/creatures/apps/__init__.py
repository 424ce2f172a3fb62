"""What other programs export: one module to a format, which is known by its structure.

Each module for keyed data has `recognises(record)` and `read(record, creature)`, which fills the creature in.
"""
