"""Yukon and its kin: any card moves with all that lies on it, and foundations win."""
