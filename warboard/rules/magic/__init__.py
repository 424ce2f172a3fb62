"""Aiming and casting spells."""
