"""Cells, shapes, and terrain compiled into costs, blocked steps and sight lines."""
